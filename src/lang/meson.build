lang_sources = [
  'tz-catalogue.c',
  'tz-constants.c',
  'tz-diagnostic.c',
  'tz-dialect.c',
  'tz-directive.c',
  'tz-flow.c',
  'tz-model.c',
  'tz-parse-definitions.c',
  'tz-parse-expression.c',
  'tz-parse-head.c',
  'tz-parse-operands.c',
  'tz-parse-plus.c',
  'tz-parse-statement.c',
  'tz-parser.c',
  'tz-reference.c',
  'tz-resolve.c',
  'tz-scanner.c',
  'tz-sna-words.c',
  'tz-spelling.c',
  'tz-tree.c',
  'tz-undefined-names.c',
]

lang_deps = [base_dep, files_dep]

lang_dep = declare_dependency(
  link_with: static_library('tz-lang', lang_sources, dependencies: lang_deps),
  dependencies: lang_deps,
)
