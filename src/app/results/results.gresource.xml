<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/results">
    <file>results.css</file>
    <file>tz-key-figure.ui</file>
    <file>tz-observation-list.ui</file>
    <file>tz-observation.ui</file>
    <file>tz-report-view.ui</file>
    <file>tz-results-pane.ui</file>
    <file>tz-row-popover.ui</file>
    <file>tz-section-table.ui</file>
  </gresource>
</gresources>
