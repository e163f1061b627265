scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: files_dep),
  include_directories: '.',
  dependencies: files_dep,
)

foreach name : ['container', 'folder', 'sidecar', 'state', 'text-file']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: scratch_dep),
    env: test_env,
    suite: 'files',
  )
endforeach
