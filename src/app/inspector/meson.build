app_sources += files(
  'tz-chains.c',
  'tz-dossier.c',
  'tz-glimpse.c',
  'tz-inspector-view.c',
  'tz-roster.c',
  'tz-text-row.c',
  'tz-watch-list.c',
  'tz-watch-row.c',
)

app_sources += import('gnome').compile_resources('tz-inspector-resources', 'inspector.gresource.xml', c_name: 'tz_inspector')
