foreach name : ['language', 'number']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: base_dep),
    env: test_env,
    depends: translations,
    suite: 'base',
  )
endforeach
