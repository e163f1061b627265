results_dep = declare_dependency(
  link_with: static_library('tz-results', 'tz-report.c', 'tz-row.c', 'tz-section.c', 'tz-series.c', 'tz-timeline.c', dependencies: [base_dep, lang_dep]),
  dependencies: [base_dep, lang_dep],
)
