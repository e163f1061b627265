<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/export">
    <file>docx/content-types.xml</file>
    <file>docx/document-links.xml</file>
    <file>docx/document.xml</file>
    <file>docx/footer.xml</file>
    <file>docx/package-links.xml</file>
    <file>docx/settings.xml</file>
    <file>docx/styles.xml</file>
    <file>paper.css</file>
  </gresource>
</gresources>
