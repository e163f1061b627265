lang_test_dep = declare_dependency(
  link_with: static_library('lang-test', 'reading.c', 'soundness.c', dependencies: lang_dep),
  include_directories: '.',
  dependencies: [lang_dep, scratch_dep],
)

foreach name : ['checks', 'dialects', 'flow', 'limits', 'mangled', 'messages', 'tree']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: lang_test_dep),
    env: test_env,
    suite: 'lang',
  )
endforeach

test('forms', executable('test-forms', 'test-forms.c', dependencies: [engine_dep, export_dep, scratch_dep]),
  env: test_env,
  suite: 'lang',
  timeout: 300,
)

benchmark('parse', executable('bench-parse', 'bench-parse.c', dependencies: engine_dep), suite: 'lang')

write_reference = executable('write-reference', 'write-reference.c', dependencies: lang_dep)
reference_folder = meson.project_source_root() / 'docs' / 'language'
run_target('update-reference', command: [write_reference, reference_folder])
test('reference', write_reference, args: ['--check', reference_folder], suite: 'lang')
