app_sources += files(
  'tz-chart-commands.c',
  'tz-chart-editor.c',
  'tz-chart-source.c',
  'tz-chart-table.c',
  'tz-chart-view.c',
  'tz-charts-view.c',
  'tz-field.c',
  'tz-figure-editor.c',
  'tz-figure-stage.c',
  'tz-painting.c',
  'tz-readout-box.c',
  'tz-replaying.c',
  'tz-row-figure.c',
  'tz-save-all.c',
  'tz-series-list.c',
)

app_sources += import('gnome').compile_resources('tz-charts-resources', 'charts.gresource.xml', c_name: 'tz_charts')
