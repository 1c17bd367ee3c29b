<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hitmask-project">
    <comment>Hitmask project</comment>
    <sub-class-of type="application/json"/>
    <icon name="hitmask"/>
    <glob pattern="*.hmproj"/>
  </mime-type>
  <mime-type type="application/x-hitmask">
    <comment>Hitmask collision masks</comment>
    <icon name="hitmask"/>
    <glob pattern="*.hitmask"/>
  </mime-type>
</mime-info>
