    <primary slot="3">
      <secondary slot="0"/>
      <secondary external="true" slot="1"/>
      <secondary slot="2"/>
      <secondary slot="3">
        <RAM id="Main RAM"><mem base="0xC000" size="0x4000"/></RAM>
      </secondary>
    </primary>
