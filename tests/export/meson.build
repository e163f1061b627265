readback_dep = declare_dependency(
  link_with: static_library('readback', 'readback.c', dependencies: export_dep),
  include_directories: '.',
  dependencies: export_dep,
)

foreach name : ['across-reports', 'comparison', 'export', 'fit-sheets', 'paper', 'sheet', 'study-output']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: readback_dep),
    env: test_env,
    depends: translations,
    suite: 'export',
  )
endforeach

test('derived-parts',
  executable('test-derived-parts', 'test-derived-parts.c', '../insight/outcome.c', dependencies: readback_dep),
  env: test_env,
  suite: 'export',
)
