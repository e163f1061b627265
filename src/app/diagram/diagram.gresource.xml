<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/diagram">
    <file>tz-diagram-view.ui</file>
  </gresource>
</gresources>
