<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Höhle &amp; &quot;co&quot;" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="40" columns="8" objectalignment="top">
 <tileoffset x="2" y="-3"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
 <properties>
  <property name="friction" type="float" value="0.35"/>
  <property name="notes">first line
  second &lt;line&gt;</property>
 </properties>
 <image source="art.png" trans="ff00ff" width="145" height="91"/>
 <tile id="0" type="door" probability="0.5"/>
 <tile id="2">
  <properties>
   <property name="hitmask" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="120"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" name="ladder" x="2.5" y="0" width="11" height="16"/>
   <object id="4" x="1" y="1" rotation="30">
    <properties>
     <property name="hitmask" type="bool" value="false"/>
    </properties>
    <polygon points="0,0 5.25,0 3,4"/>
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
