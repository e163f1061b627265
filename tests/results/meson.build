test('rows', executable('test-rows', 'test-rows.c', dependencies: results_dep), env: test_env, suite: 'results')
