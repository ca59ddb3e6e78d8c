<?xml version="1.0" encoding="UTF-8"?>
<jboss-deployment-structure xmlns="urn:jboss:deployment-structure:1.3">
  <ear-exclusions-cascaded-to-subdeployments>true</ear-exclusions-cascaded-to-subdeployments>
  <deployment>
    <!-- The EAR brings its own Jackson. -->
    <exclusions>
      <module name="org.jboss.resteasy.resteasy-jackson2-provider"/>
      <module name="com.fasterxml.jackson.core.jackson-annotations"/>
      <module name="com.fasterxml.jackson.core.jackson-core"/>
      <module name="com.fasterxml.jackson.core.jackson-databind"/>
      <module name="com.fasterxml.jackson.datatype.jackson-datatype-jdk8"/>
      <module name="com.fasterxml.jackson.datatype.jackson-datatype-jsr310"/>
    </exclusions>
    <dependencies>
      <module name="com.h2database.h2" optional="true"/>
      <module name="org.apache.activemq.artemis"/>
      <module name="org.apache.activemq.artemis.client"/>
      <module name="org.wildfly.security.elytron"/>
    </dependencies>
  </deployment>
</jboss-deployment-structure>
