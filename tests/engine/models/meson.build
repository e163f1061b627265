outcome_dep = declare_dependency(
  link_with: static_library('outcome', 'outcome.c', 'wandering.c', dependencies: [debug_dep, export_dep]),
  include_directories: '.',
  dependencies: [debug_dep, export_dep],
)

test('models', executable('test-models', 'test-models.c', 'expectation.c', dependencies: [outcome_dep, scratch_dep]),
  env: test_env,
  suite: 'engine',
  timeout: 300,
)

foreach name : ['any-model', 'identities']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: outcome_dep),
    env: test_env,
    suite: 'engine',
    timeout: 300,
  )
endforeach
