subdir('parts')

subdir('models')
subdir('speed')

test('inspection', executable('test-inspection', 'test-inspection.c', dependencies: [engine_dep, export_dep, scratch_dep]),
  env: test_env,
  suite: 'engine',
)

test_endless = executable('test-endless', 'test-endless.c', dependencies: [engine_dep, scratch_dep])
test('endless', test_endless, env: test_env, suite: 'engine', timeout: 300)
benchmark('endless', test_endless, args: ['-m', 'perf', '-p', '/endless/loops'], env: test_env, suite: 'engine', timeout: 1200)
