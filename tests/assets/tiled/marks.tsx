<tileset name="marks" tilewidth="8" tileheight="8" margin="2" spacing="1" tilecount="2" columns="2">
 <image source="marks.png" width="21" height="12"/>
</tileset>
