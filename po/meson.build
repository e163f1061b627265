# Tests depend on these, and find them in this build folder through TRANZAKT_LOCALEDIR.
translations = import('i18n').gettext(meson.project_name(), preset: 'glib')[0]
