samples_deps = [figure_dep, engine_dep, export_dep]

samples_dep = declare_dependency(
  link_with: static_library('figure-samples', 'samples.c', dependencies: samples_deps),
  dependencies: samples_deps,
)

foreach name : ['axis', 'drawing', 'figure-spec', 'layout', 'report-figure', 'runs', 'trace']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: samples_dep),
    env: test_env,
    depends: translations,
    suite: 'figure',
    timeout: 120,
  )
endforeach

benchmark('redraw', executable('bench-redraw', 'bench-redraw.c', dependencies: samples_dep), suite: 'figure')

subdir('diagram')
