<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.tranzakt.Tranzakt" path="/org/tranzakt/Tranzakt/">
    <key name="language" type="s">
      <default>'system'</default>
      <!-- The language of the window, read at start: 'en' or one of po/LINGUAS. Anything else follows the system. -->
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="dialect" type="s">
      <choices>
        <choice value="ask"/>
        <choice value="world"/>
        <choice value="classic"/>
      </choices>
      <default>'ask'</default>
      <!-- For models that show no sign of theirs. The answer to the question replaces 'ask'. -->
    </key>
    <key name="editor-zoom" type="i">
      <range min="60" max="300"/>
      <default>100</default>
      <!-- The size of the model's text, in per cent. -->
    </key>
    <key name="observations-unfolded" type="b">
      <default>true</default>
    </key>
    <key name="export-format" type="s">
      <choices>
        <choice value="docx"/>
        <choice value="html"/>
        <choice value="xlsx"/>
        <choice value="csv"/>
        <choice value="json"/>
      </choices>
      <default>'docx'</default>
    </key>
    <key name="export-omitted" type="as">
      <default>[]</default>
      <!-- The parts left out of a document, so that those of a later release start switched on. -->
    </key>
    <key name="export-added" type="as">
      <default>[]</default>
      <!-- Of the parts that start switched off, those that a document is to have. -->
    </key>
    <key name="export-monochrome" type="b">
      <default>false</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <!-- URIs, the latest first. -->
    </key>
  </schema>
</schemalist>
