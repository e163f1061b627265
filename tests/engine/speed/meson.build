benchmark('models', executable('bench-models', 'bench-models.c', dependencies: engine_dep),
  args: files('mm1.gpss', 'barber.gpss', 'network.gpss', 'hold.gpss', 'factory.gpss', 'skewed.gpss', 'blocked.gpss'),
  timeout: 600,
)
