<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/study">
    <file>tz-factor-field.ui</file>
    <file>tz-findings-view.ui</file>
    <file>tz-measure-picker.ui</file>
    <file>tz-plan-editor.ui</file>
    <file>tz-study-bar.ui</file>
    <file>tz-study-view.ui</file>
    <file>tz-warm-up-view.ui</file>
  </gresource>
</gresources>
