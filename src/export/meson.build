export_deps = [
  results_dep,
  lang_dep,
  insight_dep,
  figure_dep,
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('xlsxwriter', include_type: 'system'),
]

export_sources = files(
  'tz-across-reports.c',
  'tz-comparison.c',
  'tz-derived-sheets.c',
  'tz-escape.c',
  'tz-export.c',
  'tz-export-csv.c',
  'tz-export-json.c',
  'tz-export-save.c',
  'tz-export-text.c',
  'tz-export-xlsx.c',
  'tz-figure-csv.c',
  'tz-filler.c',
  'tz-grid.c',
  'tz-json.c',
  'tz-kept-runs.c',
  'tz-lab-paper.c',
  'tz-lab-parts.c',
  'tz-line-diff.c',
  'tz-paper.c',
  'tz-paper-docx.c',
  'tz-paper-html.c',
  'tz-parts.c',
  'tz-sheet.c',
  'tz-sheet-text.c',
  'tz-sheet-xlsx.c',
  'tz-study-analysis.c',
  'tz-study-data.c',
  'tz-study-paper.c',
  'tz-study-sheets.c',
  'tz-study-wording.c',
  'tz-theory-sheet.c',
  'tz-traffic-sheets.c',
  'tz-zip.c',
)

export_sources += import('gnome').compile_resources('tz-export-resources', 'export.gresource.xml',
  c_name: 'tz_export',
)

export_dep = declare_dependency(
  link_with: static_library('tz-export', export_sources, dependencies: export_deps),
  dependencies: export_deps,
)
