speed_models = files(
  'mm1.gpss',
  'barber.gpss',
  'network.gpss',
  'hold.gpss',
  'factory.gpss',
  'skewed.gpss',
  'blocked.gpss',
  'supermarket.gpss',
  'timeshare.gpss',
  'port.gpss',
)

timing_dep = declare_dependency(
  link_with: static_library('timing', 'timing.c', dependencies: engine_dep),
  dependencies: engine_dep,
)

benchmark('models', executable('bench-models', 'bench-models.c', dependencies: timing_dep),
  args: speed_models,
  timeout: 600,
)

scale_models = files(
  'scale/assemble.gpss',
  'scale/big-family.gpss',
  'scale/chain-fifo.gpss',
  'scale/chain-lifo.gpss',
  'scale/chain-parameter.gpss',
  'scale/chain-priority.gpss',
  'scale/entities.gpss',
  'scale/groups.gpss',
  'scale/match.gpss',
  'scale/priorities-100.gpss',
  'scale/priorities-all.gpss',
  'scale/storage.gpss',
)

foreach name, args : {
  'peers': files('mm1.gpss', 'mm1.py'),
  'plus': files('plus.gpss', 'plus.py'),
  'scale': scale_models,
}
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: timing_dep), args: args, timeout: 600)
endforeach

if cc.has_function('mallinfo2')
  benchmark('memory', executable('bench-memory', 'bench-memory.c', dependencies: timing_dep), timeout: 600)
endif
