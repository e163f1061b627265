foreach name : ['fit', 'queueing', 'recognition', 'warm-up']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: study_dep),
    env: test_env,
    suite: 'study',
    timeout: 120,
  )
endforeach
