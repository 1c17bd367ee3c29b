<?xml version="1.0"?>
<!DOCTYPE tileset SYSTEM "map.dtd">
<tileset tilewidth="4" tileheight="4" xmlns:x="y" x:note="a&#10;&amp;b"><image source="tiles.png"/><x:more><![CDATA[<é>]]> &lt;</x:more></tileset>
