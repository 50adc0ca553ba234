    <primary external="true" slot="1"/>
    <primary slot="3">
      <RAM id="Main RAM"><mem base="0x0000" size="0x10000"/></RAM>
    </primary>
