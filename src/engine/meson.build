subdir('parts')

engine_sources = files(
  'evaluator/tz-compile.c',
  'evaluator/tz-instruction.c',
  'evaluator/tz-library.c',
  'evaluator/tz-machine.c',
  'evaluator/tz-sna.c',
  'scheduler/tz-integrator.c',
  'scheduler/tz-move.c',
  'scheduler/tz-retry.c',
  'scheduler/tz-scheduler.c',
  'state/tz-chain.c',
  'state/tz-entity.c',
  'state/tz-heap.c',
  'state/tz-matrix.c',
  'state/tz-names.c',
  'state/tz-recording.c',
  'state/tz-reset.c',
  'state/tz-table.c',
  'state/tz-transaction.c',
  'tz-journal.c',
  'tz-reporting.c',
  'tz-script.c',
  'tz-simulation.c',
  'verbs/tz-chain-blocks.c',
  'verbs/tz-control-commands.c',
  'verbs/tz-data-blocks.c',
  'verbs/tz-definitions.c',
  'verbs/tz-facility-blocks.c',
  'verbs/tz-family-blocks.c',
  'verbs/tz-group-blocks.c',
  'verbs/tz-routing-blocks.c',
  'verbs/tz-run-commands.c',
  'verbs/tz-servers.c',
  'verbs/tz-statistics-blocks.c',
  'verbs/tz-storage-blocks.c',
  'verbs/tz-stream-blocks.c',
  'verbs/tz-time-blocks.c',
)

engine_deps = [base_dep, files_dep, lang_dep, results_dep, rmath_dep]

engine_dep = declare_dependency(
  link_with: static_library('tz-engine', engine_sources, engine_parts_sources, dependencies: engine_deps),
  dependencies: engine_deps,
)
