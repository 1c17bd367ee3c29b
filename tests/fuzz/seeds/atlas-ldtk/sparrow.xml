<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="tiles.png">
 <SubTexture name="run 2" x="1" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-1" frameWidth="4" frameHeight="3" pivotX="2" pivotY="3"/>
 <SubTexture name="run 10" x="4" y="4" width="4" height="4"/>
</TextureAtlas>
