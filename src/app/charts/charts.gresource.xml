<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/charts">
    <file>tz-chart-editor.ui</file>
    <file>tz-chart-table.ui</file>
    <file>tz-charts-view.ui</file>
    <file>tz-figure-editor.ui</file>
    <file>tz-figure-stage.ui</file>
  </gresource>
</gresources>
