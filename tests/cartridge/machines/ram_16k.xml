    <primary external="true" slot="1"/>
    <primary slot="3">
      <RAM id="Main RAM"><mem base="0xC000" size="0x4000"/></RAM>
    </primary>
