<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="4" tileheight="4" spacing="0" margin="0" columns="3" objectalignment="center">
 <tileoffset x="-1" y="2"/>
 <image source="tiles.png" trans="ff00ff"/>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0.5" y="1" width="3" height="2" rotation="30"><ellipse/></object>
   <object id="2" x="0" y="0"><polygon points="0,0 3.9,0 0,3.9"/></object>
  </objectgroup>
  <animation><frame tileid="0" duration="30"/><frame tileid="1" duration="30"/></animation>
 </tile>
</tileset>
