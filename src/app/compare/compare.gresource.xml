<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/compare">
    <file>compare.css</file>
    <file>tz-changed-lines.ui</file>
    <file>tz-compare-window.ui</file>
    <file>tz-comparison-chart.ui</file>
    <file>tz-comparison-table.ui</file>
  </gresource>
  <gresource prefix="/org/tranzakt/Tranzakt/icons/scalable/apps">
    <file>tz-compare-symbolic.svg</file>
  </gresource>
</gresources>
