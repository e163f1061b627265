speed_models = files('mm1.gpss', 'barber.gpss', 'network.gpss', 'hold.gpss', 'factory.gpss', 'skewed.gpss', 'blocked.gpss')

benchmark('models', executable('bench-models', 'bench-models.c', dependencies: engine_dep),
  args: speed_models,
  timeout: 600,
)
