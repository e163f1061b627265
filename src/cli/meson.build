cli_sources = files(
  'main.c',
  'tz-arguments.c',
  'tz-chart-command.c',
  'tz-check-command.c',
  'tz-diagram-command.c',
  'tz-document-command.c',
  'tz-job.c',
  'tz-print.c',
  'tz-run-command.c',
  'tz-study-command.c',
  'tz-study-options.c',
  'tz-study-output.c',
)

cli = executable('tranzakt-cli', cli_sources,
  dependencies: [files_dep, engine_dep, study_dep, export_dep, figure_dep],
  install: true,
)
