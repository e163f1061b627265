assist_sources = [
  'tz-completion.c',
  'tz-context.c',
  'tz-extract.c',
  'tz-format.c',
  'tz-hint.c',
  'tz-meaning.c',
  'tz-outline.c',
  'tz-reading.c',
  'tz-rename.c',
  'tz-snippets.c',
  'tz-source.c',
]

assist_dep = declare_dependency(
  link_with: static_library('tz-assist', assist_sources, dependencies: [lang_dep, math_dep]),
  dependencies: [lang_dep, math_dep],
)
