test('export', executable('test-export', 'test-export.c', dependencies: export_dep), env: test_env, suite: 'export')
