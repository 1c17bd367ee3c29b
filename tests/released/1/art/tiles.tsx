<tileset name="tiles" tilewidth="6" tileheight="6" tilecount="3" columns="3">
 <image source="away.png" width="18" height="6"/>
 <tile id="1"><objectgroup><object x="1" y="2" width="4" height="3"/></objectgroup></tile>
</tileset>
