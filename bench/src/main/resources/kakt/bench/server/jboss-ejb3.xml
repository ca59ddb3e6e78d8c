<?xml version="1.0" encoding="UTF-8"?>
<jboss:ejb-jar xmlns:jboss="urn:jboss:jakartaee:1.0" xmlns="https://jakarta.ee/xml/ns/jakartaee"
               xmlns:adapter="urn:resource-adapter-binding:2.0" version="4.0">
  <assembly-descriptor>
    <adapter:resource-adapter-binding>
      <ejb-name>XaListener</ejb-name>
      <adapter:resource-adapter-name>xa</adapter:resource-adapter-name>
    </adapter:resource-adapter-binding>
  </assembly-descriptor>
</jboss:ejb-jar>
