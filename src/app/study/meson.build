app_sources += files(
  'tz-factor-field.c',
  'tz-findings-view.c',
  'tz-measure-picker.c',
  'tz-plan-editor.c',
  'tz-study-bar.c',
  'tz-study-draft.c',
  'tz-study-offer.c',
  'tz-study-view.c',
  'tz-theory-note.c',
  'tz-warm-up-view.c',
)

app_sources += import('gnome').compile_resources('tz-study-resources', 'study.gresource.xml', c_name: 'tz_study')
