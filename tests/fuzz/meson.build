fuzz_deps = [lang_test_dep, outcome_dep, insight_dep]
fuzz_support = static_library('fuzz', 'fuzz.c', 'viewing.c', dependencies: fuzz_deps)
fuzz_mutator = static_library('line-mutator', 'line-mutator.c', dependencies: glib_dep)
fuzz_replay = static_library('replay', 'replay.c', dependencies: gio_dep)

foreach name, mutators : {'engine': [fuzz_mutator], 'keys': [fuzz_mutator], 'parser': [fuzz_mutator], 'text': []}
  program = executable('fuzz-' + name, 'fuzz-' + name + '.c',
    link_with: fuzz_support,
    link_whole: get_option('fuzz') ? mutators : fuzz_replay,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    dependencies: fuzz_deps,
  )

  if not get_option('fuzz')
    test('fuzz-' + name, program,
      args: meson.current_source_dir() / 'inputs' / name,
      env: test_env,
      suite: 'fuzz',
    )
  endif
endforeach
