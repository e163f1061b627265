subdir('parts')

engine_sources = files(
  'evaluator/tz-compile.c',
  'evaluator/tz-flatten.c',
  'evaluator/tz-instruction.c',
  'evaluator/tz-library.c',
  'evaluator/tz-machine.c',
  'evaluator/tz-sna.c',
  'inspection/tz-console.c',
  'inspection/tz-deadlock.c',
  'inspection/tz-holdings.c',
  'inspection/tz-probe.c',
  'inspection/tz-record.c',
  'inspection/tz-replay.c',
  'inspection/tz-stall.c',
  'inspection/tz-timing.c',
  'inspection/tz-transaction-view.c',
  'inspection/tz-watch.c',
  'scheduler/tz-integrator.c',
  'scheduler/tz-move.c',
  'scheduler/tz-retry.c',
  'scheduler/tz-scheduler.c',
  'state/tz-bookmarks.c',
  'state/tz-chain.c',
  'state/tz-entity.c',
  'state/tz-heap.c',
  'state/tz-matrix.c',
  'state/tz-names.c',
  'state/tz-parties.c',
  'state/tz-recording.c',
  'state/tz-reset.c',
  'state/tz-signposts.c',
  'state/tz-table.c',
  'state/tz-transaction.c',
  'tz-journal.c',
  'tz-reporting.c',
  'tz-script.c',
  'tz-setup.c',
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

if cc.get_id() == 'gcc' and get_option('optimization') in ['2', '3']
  # The inner loop takes in functions from many files. Optimizing them together here, once, spares every
  # program and test the time of a link-time build. Packing pairs of fields into vectors slows that loop,
  # and so does a jump table, as a few comparisons are predicted better than one jump to anywhere.
  engine_args = ['-O' + get_option('optimization'), '-flto=auto', '-fno-tree-slp-vectorize', '-fno-jump-tables']
  engine_files = static_library('tz-engine-files', engine_sources, engine_parts_sources,
    c_args: engine_args,
    dependencies: engine_deps,
  )
  engine_input = custom_target(
    input: engine_files.extract_all_objects(recursive: false),
    output: 'tz-engine.o',
    command: [cc.cmd_array(), engine_args, get_option('debug') ? '-g' : [], '-r', '-flinker-output=nolto-rel',
              '@INPUT@', '-o', '@OUTPUT@'],
  )
else
  engine_input = [engine_sources, engine_parts_sources]
endif

engine_dep = declare_dependency(
  link_with: static_library('tz-engine', engine_input, dependencies: engine_deps),
  dependencies: engine_deps,
)
