<?xml version="1.0" encoding="UTF-8"?>
<!-- The listeners read Kakt's own broker, whichever one the server has as its default. An external one is read by
     Shifts instead, on the connection that made this node the active one. -->
<jboss:ejb-jar xmlns:jboss="urn:jboss:jakartaee:1.0" xmlns="https://jakarta.ee/xml/ns/jakartaee"
               xmlns:adapter="urn:resource-adapter-binding:2.0" xmlns:delivery="urn:delivery:3.0" version="4.0">
  <assembly-descriptor>
    <adapter:resource-adapter-binding>
      <ejb-name>*</ejb-name>
      <adapter:resource-adapter-name>kakt</adapter:resource-adapter-name>
    </adapter:resource-adapter-binding>
    <delivery:delivery>
      <ejb-name>*</ejb-name>
      <delivery:active>${kakt.broker.embedded:true}</delivery:active>
    </delivery:delivery>
  </assembly-descriptor>
</jboss:ejb-jar>
