editor_sources = files(
  'tz-completer.c',
  'tz-cursor-guide.c',
  'tz-editing.c',
  'tz-editor-commands.c',
  'tz-editor.c',
  'tz-find-bar.c',
  'tz-fixes.c',
  'tz-highlighter.c',
  'tz-hover.c',
  'tz-message-list.c',
  'tz-outline-popover.c',
  'tz-prompt.c',
  'tz-status-bar.c',
  'tz-zoom.c',
)

editor_sources += import('gnome').compile_resources('tz-editor-resources', 'editor.gresource.xml', c_name: 'tz_editor')
