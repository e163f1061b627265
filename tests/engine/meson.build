subdir('parts')

subdir('models')
subdir('speed')

test('inspection', executable('test-inspection', 'test-inspection.c', dependencies: [engine_dep, export_dep, scratch_dep]),
  env: test_env,
  suite: 'engine',
)
