    <primary external="true" slot="1"/>
    <primary slot="3">
      <RAM id="Main RAM">
        <mem base="0x0000" size="0x10000"/>
        <initialContent encoding="hex">5b01c9e37f1280a4fe3d9602d8476cb1f02e85</initialContent>
      </RAM>
    </primary>
