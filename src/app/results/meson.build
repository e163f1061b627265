app_sources += files(
  'tz-key-figures.c',
  'tz-observation-list.c',
  'tz-report-selector.c',
  'tz-report-view.c',
  'tz-results-pane.c',
  'tz-row-popover.c',
  'tz-section-table.c',
  'tz-table-heading.c',
  'tz-table-order.c',
  'tz-tables-view.c',
  'tz-view-context.c',
)

app_sources += import('gnome').compile_resources('tz-results-resources', 'results.gresource.xml', c_name: 'tz_results')
