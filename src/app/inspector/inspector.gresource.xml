<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/inspector">
    <file>inspector.css</file>
    <file>tz-dossier.ui</file>
    <file>tz-inspector-view.ui</file>
    <file>tz-roster.ui</file>
    <file>tz-watch-list.ui</file>
    <file>tz-watch-row.ui</file>
  </gresource>
</gresources>
