app_sources += files(
  'tz-changed-lines.c',
  'tz-compare-button.c',
  'tz-compare-window.c',
  'tz-comparison-chart.c',
  'tz-comparison-table.c',
)

app_sources += import('gnome').compile_resources('tz-compare-resources', 'compare.gresource.xml', c_name: 'tz_compare')
