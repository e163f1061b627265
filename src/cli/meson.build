cli_sources = files(
  'tz-arguments.c',
  'tz-chart-command.c',
  'tz-check-command.c',
  'tz-diagram-command.c',
  'tz-document-command.c',
  'tz-job.c',
  'tz-lab-output.c',
  'tz-print.c',
  'tz-program.c',
  'tz-run-command.c',
  'tz-study-command.c',
  'tz-study-options.c',
  'tz-study-output.c',
)

cli_deps = [files_dep, engine_dep, study_dep, export_dep, figure_dep]
cli_dep = declare_dependency(
  link_with: static_library('tz-cli', cli_sources, dependencies: cli_deps),
  dependencies: cli_deps,
)

# tz-program.h says why there are two. The linker gives each only the libraries that it calls.
full_cli = executable('tranzakt-cli-full', 'main-full.c', dependencies: cli_dep, install: true)
cli = executable('tranzakt-cli', 'main.c', dependencies: cli_dep, link_depends: full_cli, install: true)
