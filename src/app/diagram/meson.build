app_sources += files(
  'tz-diagram-canvas.c',
  'tz-diagram-view.c',
  'tz-token-layer.c',
)

app_sources += import('gnome').compile_resources('tz-diagram-resources', 'diagram.gresource.xml', c_name: 'tz_diagram')
