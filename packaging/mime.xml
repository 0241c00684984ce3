<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-astarlab-lesson">
    <comment>astarlab lesson</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lesson"/>
    <magic><match type="string" offset="0:3" value="astarlab lesson "/></magic>
  </mime-type>
  <mime-type type="text/x-astarlab-graph">
    <comment>astarlab graph</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.graph"/>
  </mime-type>
  <!-- By its content alone: many other files end in .map. -->
  <mime-type type="text/x-movingai-map">
    <comment>Moving AI map</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0:3" value="type octile"/></magic>
  </mime-type>
</mime-info>
