#include "app/common/tz-notice.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-width-first.h"

struct _TzNotice
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;
};

enum
{
  PROP_BUTTON_LABEL = 1,
  PROP_ACTION_NAME,
};

G_DEFINE_FINAL_TYPE (TzNotice, tz_notice, ADW_TYPE_BIN)

void
tz_notice_set_text (TzNotice *self, const char *text)
{
  tz_label_update (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
tz_notice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkButton *button = TZ_NOTICE (object)->button;

  g_object_set_property (G_OBJECT (button), id == PROP_BUTTON_LABEL ? "label" : "action-name", value);
  gtk_widget_set_visible (GTK_WIDGET (button), TRUE);
}

static void
tz_notice_class_init (TzNoticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tz_notice_set_property;
  g_object_class_install_property (object_class, PROP_BUTTON_LABEL,
                                   g_param_spec_string ("button-label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_ACTION_NAME,
                                   g_param_spec_string ("action-name", NULL, NULL, NULL, flags));

  g_type_ensure (TZ_TYPE_WIDTH_FIRST);
  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/common/tz-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, TzNotice, label);
  gtk_widget_class_bind_template_child (widget_class, TzNotice, button);
}

static void
tz_notice_init (TzNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
