<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="kakt">
    <jta-data-source>java:jboss/datasources/kakt</jta-data-source>
    <shared-cache-mode>NONE</shared-cache-mode>
    <validation-mode>NONE</validation-mode>
    <properties>
      <property name="hibernate.jdbc.batch_size" value="100"/>
      <property name="hibernate.order_inserts" value="true"/>
      <!-- Rows are only ever written whole, so their classes need no enhancing. -->
      <property name="jboss.as.jpa.classtransformer" value="false"/>
    </properties>
  </persistence-unit>
</persistence>
