app_sources += files(
  'tz-across-view.c',
  'tz-copying.c',
  'tz-export-dialog.c',
  'tz-exporting.c',
)

app_sources += import('gnome').compile_resources('tz-export-dialog-resources', 'export.gresource.xml',
  c_name: 'tz_export_dialog',
)
