    <primary slot="2">
      <secondary slot="0"/>
      <secondary slot="1"/>
      <secondary external="true" slot="2"/>
      <secondary slot="3"/>
    </primary>
    <primary slot="3">
      <RAM id="Main RAM"><mem base="0x0000" size="0x10000"/></RAM>
    </primary>
