foreach name : ['alias', 'anova', 'data-streams', 'distributions', 'event-queue', 'ode', 'random', 'recorder', 'text']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [engine_dep, scratch_dep]),
    env: test_env,
    suite: 'parts',
  )
endforeach

benchmark('parts', executable('bench-parts', 'bench-parts.c', dependencies: engine_dep), suite: 'parts')
