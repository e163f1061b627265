foreach name : ['plan', 'study']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [study_dep, scratch_dep]),
    env: test_env,
    suite: 'study',
    timeout: 120,
  )
endforeach

benchmark('study', executable('bench-study', 'bench-study.c', dependencies: study_dep),
  suite: 'study',
  timeout: 300,
)

subdir('theory')
