<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/editor">
    <file>editor.css</file>
    <file>tz-editor.ui</file>
    <file>tz-find-bar.ui</file>
    <file>tz-message-list.ui</file>
    <file>tz-outline-popover.ui</file>
    <file>tz-prompt.ui</file>
    <file>tz-status-bar.ui</file>
  </gresource>
</gresources>
