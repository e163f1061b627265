foreach name : ['explanations', 'observations']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'outcome.c', dependencies: insight_dep),
    env: test_env,
    suite: 'insight',
    timeout: 120,
  )
endforeach
