test('debugger', executable('test-debugger', 'test-debugger.c', dependencies: [debug_dep, scratch_dep]),
  env: test_env,
  suite: 'debug',
)

benchmark('step-back', executable('bench-step-back', 'bench-step-back.c', dependencies: debug_dep),
  args: speed_models,
  suite: 'debug',
  timeout: 300,
)
