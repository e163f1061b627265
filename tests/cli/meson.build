test('cli', executable('test-cli', 'test-cli.c', dependencies: [scratch_dep, export_dep]),
  env: test_env + {'TRANZAKT_CLI': cli.full_path()},
  depends: [cli, translations],
  suite: 'cli',
  timeout: 120,
)
