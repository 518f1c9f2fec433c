<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/catalogues">
    <file>de.mo</file>
  </gresource>
</gresources>
