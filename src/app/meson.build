toolkit_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system'),
]

app_deps = toolkit_deps + [
  files_dep,
  lang_dep,
  assist_dep,
  engine_dep,
  figure_dep,
  export_dep,
  debug_dep,
  study_dep,
  insight_dep,
]

app_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DRESOURCE_PATH="/@0@"'.format(app_id.replace('.', '/')),
]

app_sources = files(
  'common/tz-activity.c',
  'common/tz-choice.c',
  'common/tz-cyrillic-keys.c',
  'common/tz-dialogs.c',
  'common/tz-file-chooser.c',
  'common/tz-long-text.c',
  'common/tz-notice.c',
  'common/tz-output.c',
  'common/tz-refresh.c',
  'common/tz-row-list.c',
  'common/tz-scrolled-windows.c',
  'common/tz-settings.c',
  'common/tz-spoken-names.c',
  'common/tz-width-first.c',
  'document/tz-analysis.c',
  'document/tz-checker.c',
  'document/tz-document.c',
  'document/tz-file-actions.c',
  'document/tz-file-watch.c',
  'document/tz-model-keys.c',
  'document/tz-printing.c',
  'document/tz-recent.c',
  'help/tz-help-index.c',
  'help/tz-reference-window.c',
  'help/tz-shortcuts.c',
  'run/tz-run-bar.c',
  'run/tz-run.c',
  'run/tz-runner.c',
  'run/tz-worker.c',
  'session/tz-keeper.c',
  'session/tz-recovery.c',
  'session/tz-resuming.c',
  'tz-application.c',
  'tz-opening.c',
  'tz-page.c',
  'tz-preferences.c',
  'tz-window.c',
  'welcome/tz-examples.c',
  'welcome/tz-welcome.c',
)

subdir('charts')
subdir('compare')
subdir('debug')
subdir('diagram')
subdir('export')
subdir('inspector')
subdir('results')
subdir('study')
subdir('editor')
app_sources += editor_sources

app_resources = import('gnome').compile_resources('tz-resources', 'tranzakt.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'tz',
)

# Linked whole, or the linker would drop the resources, which nothing calls.
app_dep = declare_dependency(
  link_whole: static_library('tz-app', app_sources, app_resources, c_args: app_args, dependencies: app_deps),
  compile_args: app_args,
  dependencies: app_deps,
)

tranzakt = executable('tranzakt', 'main.c', dependencies: app_dep, install: true, win_subsystem: 'windows')
