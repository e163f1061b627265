<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt/debug">
    <file>tz-breakpoint-popover.ui</file>
    <file>tz-console.ui</file>
    <file>tz-step-bar.ui</file>
  </gresource>
</gresources>
