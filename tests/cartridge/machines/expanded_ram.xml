    <primary external="true" slot="1"/>
    <primary slot="3">
      <secondary slot="0"/>
      <secondary slot="1"/>
      <secondary slot="2">
        <RAM id="Main RAM"><mem base="0x0000" size="0x10000"/></RAM>
      </secondary>
      <secondary slot="3"/>
    </primary>
