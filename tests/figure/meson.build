samples_dep = declare_dependency(
  link_with: static_library('figure-samples', 'samples.c', dependencies: figure_dep),
  dependencies: figure_dep,
)

foreach name : ['axis', 'figure-file', 'layout', 'report-figure', 'trace']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: samples_dep),
    env: test_env,
    depends: translations,
    suite: 'figure',
    timeout: 120,
  )
endforeach

benchmark('redraw', executable('bench-redraw', 'bench-redraw.c', dependencies: samples_dep), suite: 'figure')

subdir('diagram')
