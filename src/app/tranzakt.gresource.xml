<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tranzakt/Tranzakt">
    <file>common/tz-activity-bar.ui</file>
    <file>common/tz-notice.ui</file>
    <file>help/tz-reference-window.ui</file>
    <file>help/tz-shortcuts.ui</file>
    <file>run/tz-run-bar.ui</file>
    <file>tz-page.ui</file>
    <file>tz-preferences.ui</file>
    <file>tz-window.ui</file>
    <file>welcome/tz-welcome.ui</file>
    <file>style.css</file>
    <file>opaque.css</file>
    <file>examples/assembly.gpss</file>
    <file>examples/bank.gpss</file>
    <file>examples/barber.gpss</file>
    <file>examples/canteen.gpss</file>
    <file>examples/car-wash.gpss</file>
    <file>examples/clinic.gpss</file>
    <file>examples/computing-centre.gpss</file>
    <file>examples/fuel-station.gpss</file>
    <file>examples/post-office.gpss</file>
    <file>examples/random-numbers.gpss</file>
    <file>examples/theory.gpss</file>
    <file>examples/workshop.gpss</file>
  </gresource>
  <gresource prefix="/org/tranzakt/Tranzakt/icons/scalable/apps">
    <file>org.tranzakt.Tranzakt.svg</file>
    <file alias="tz-back-to-breakpoint-symbolic.svg">icons/tz-back-to-breakpoint-symbolic.svg</file>
    <file alias="tz-breakpoint-if.svg">icons/tz-breakpoint-if.svg</file>
    <file alias="tz-breakpoint.svg">icons/tz-breakpoint.svg</file>
    <file alias="tz-chart-symbolic.svg">icons/tz-chart-symbolic.svg</file>
    <file alias="tz-clock-symbolic.svg">icons/tz-clock-symbolic.svg</file>
    <file alias="tz-error.svg">icons/tz-error.svg</file>
    <file alias="tz-note.svg">icons/tz-note.svg</file>
    <file alias="tz-step-symbolic.svg">icons/tz-step-symbolic.svg</file>
    <file alias="tz-warning.svg">icons/tz-warning.svg</file>
  </gresource>
</gresources>
