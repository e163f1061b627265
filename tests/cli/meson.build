test('cli', executable('test-cli', 'test-cli.c', dependencies: [scratch_dep, export_dep]),
  env: test_env + {'TRANZAKT_CLI': cli.full_path()},
  depends: [cli, translations],
  suite: 'cli',
  timeout: 120,
)

stopwatch_dep = declare_dependency(
  link_with: static_library('stopwatch', 'stopwatch.c', dependencies: glib_dep),
  include_directories: '.',
  dependencies: glib_dep,
)

benchmark('document', executable('bench-document', 'bench-document.c', dependencies: stopwatch_dep),
  args: [cli, files('../../data/examples/barber.gpss', '../../data/examples/computing-centre.gpss')],
  suite: 'cli',
  timeout: 120,
)
