<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="prices">
    <jta-data-source>java:jboss/datasources/prices</jta-data-source>
    <class>kakt.bench.peer.PriceRow</class>
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <shared-cache-mode>NONE</shared-cache-mode>
    <validation-mode>NONE</validation-mode>
    <properties>
      <property name="jakarta.persistence.schema-generation.database.action" value="create"/>
      <property name="jboss.as.jpa.classtransformer" value="false"/>
    </properties>
  </persistence-unit>
</persistence>
