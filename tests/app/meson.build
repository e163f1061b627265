xvfb_run = find_program('xvfb-run', required: false, disabler: true)

driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', dependencies: [app_dep.partial_dependency(compile_args: true, includes: true), scratch_dep]),
  link_args: '-Wl,--wrap=tz_choose_target,--wrap=tz_choose_folder',
  dependencies: [app_dep, scratch_dep],
)

# The window must neither read nor change the desktop of whoever runs the tests.
home = meson.current_build_dir() / 'home'
window_env = test_env + {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GIO_USE_VFS': 'local',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'GTK_IM_MODULE': 'simple',
  'TRANZAKT_PROGRAM': tranzakt.full_path(),
  'XDG_CACHE_HOME': home,
  'XDG_CONFIG_HOME': home,
  'XDG_DATA_HOME': home,
}

# Only the slow unwinder sees through the libraries, to tell their leaks from ours.
find_leaks = 'fast_unwind_on_malloc=0:malloc_context_size=16'

xvfb_args = ['--auto-servernum', '--server-args=-screen 0 1366x768x24']

window_tests = {
  'access': find_leaks,
  'charts': find_leaks,
  'chooser': 'detect_leaks=0',
  'compare': find_leaks,
  'cycles': find_leaks,
  'debugger': find_leaks,
  'diagram': find_leaks,
  'editor': find_leaks,
  'export': find_leaks,
  'files': find_leaks,
  'help': find_leaks,
  'insight': find_leaks,
  'inspector': find_leaks,
  'limits': find_leaks,
  'runs': find_leaks,
  'safety': find_leaks,
  'study': find_leaks,
  'ukrainian': find_leaks,
}

foreach name, asan_options : window_tests
  test('window-' + name, xvfb_run,
    args: [xvfb_args, executable('test-' + name, 'test-' + name + '.c', dependencies: [driver_dep, readback_dep])],
    env: window_env + {'ASAN_OPTIONS': asan_options},
    depends: [translations, compiled_schemas, tranzakt],
    suite: 'app',
    # Two xvfb-run that start together may pick the same display.
    is_parallel: false,
    timeout: 600,
  )
endforeach

benchmark('stop', executable('bench-stop', 'bench-stop.c', dependencies: app_dep), suite: 'app')

test('examples', executable('test-examples', 'test-examples.c', dependencies: app_dep),
  env: test_env,
  depends: translations,
  suite: 'app',
  timeout: 300,
)

window_benchmarks = {
  'start': [
    executable('bench-start', 'bench-start.c', dependencies: [scratch_dep, stopwatch_dep]),
    executable('start-tranzakt', '../../src/app/main.c', 'first-frame.c', dependencies: app_dep),
    executable('start-bare-window', 'bare-window.c', 'first-frame.c', dependencies: toolkit_deps),
  ],
}
turns = static_library('turns', 'turns.c',
  dependencies: [driver_dep.partial_dependency(compile_args: true, includes: true), stopwatch_dep],
)
foreach name : ['charts', 'inspector', 'run', 'stalls', 'typing']
  window_benchmarks += {
    name: executable('bench-' + name, 'bench-' + name + '.c', link_with: turns, dependencies: [driver_dep, stopwatch_dep]),
  }
endforeach

foreach name, command : window_benchmarks
  benchmark(name, xvfb_run,
    args: [xvfb_args, command],
    # The tests' settings for the allocator would slow GTK down.
    env: window_env + {'G_DEBUG': '', 'G_SLICE': '', 'MALLOC_PERTURB_': '0', 'TRANZAKT_CLI': cli.full_path()},
    depends: [compiled_schemas, cli],
    suite: 'app',
    timeout: 300,
  )
endforeach
