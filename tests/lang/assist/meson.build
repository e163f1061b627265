assist_test_dep = declare_dependency(
  link_with: static_library('assist-test', 'marked.c', dependencies: assist_dep),
  dependencies: [assist_dep, outcome_dep],
)

foreach name : ['completion', 'extract', 'format', 'reading', 'rename']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: assist_test_dep),
    env: test_env,
    suite: 'assist',
    timeout: 300,
  )
endforeach
