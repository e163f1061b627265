test('cli', executable('test-cli', 'test-cli.c', dependencies: [scratch_dep, export_dep]),
  env: test_env + {'TRANZAKT_CLI': cli.full_path()},
  depends: [cli, translations],
  suite: 'cli',
  timeout: 120,
)

benchmark('document', executable('bench-document', 'bench-document.c', dependencies: gio_dep),
  args: [cli, files('../../data/examples/barber.gpss', '../../data/examples/computing-centre.gpss')],
  suite: 'cli',
  timeout: 120,
)
