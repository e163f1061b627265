subdir('parts')

engine_deps = [files_dep, lang_dep, results_dep, rmath_dep]

engine_dep = declare_dependency(
  link_with: static_library('tz-engine', engine_parts_sources, dependencies: engine_deps),
  dependencies: engine_deps,
)
