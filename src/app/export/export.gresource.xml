<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/export">
    <file>tz-across-view.ui</file>
    <file>tz-export-dialog.ui</file>
  </gresource>
</gresources>
