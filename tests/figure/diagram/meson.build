foreach name : ['diagram-layout', 'scheme']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: figure_dep),
    env: test_env,
    suite: 'figure',
    timeout: 300,
  )
endforeach

benchmark('diagram', executable('bench-diagram', 'bench-diagram.c', dependencies: figure_dep), suite: 'figure')
