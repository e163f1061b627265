foreach name : ['explanations', 'observations', 'traffic', 'trends']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'outcome.c', dependencies: export_dep),
    env: test_env,
    suite: 'insight',
    timeout: 120,
  )
endforeach
