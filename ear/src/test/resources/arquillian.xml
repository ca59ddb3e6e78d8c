<?xml version="1.0" encoding="UTF-8"?>
<!-- TestHome sets the properties. Tests start the server themselves, as some of them kill it; it ends with their JVM. -->
<arquillian xmlns="http://jboss.org/schema/arquillian">
  <container qualifier="kakt" default="true" mode="custom">
    <configuration>
      <property name="jbossHome">${kakt.server}</property>
      <property name="javaVmArguments">-Xmx512m ${kakt.test.options}</property>
      <property name="jbossArguments">"--properties=${kakt.test.properties}"</property>
      <property name="managementPort">${kakt.test.management}</property>
      <property name="startupTimeoutInSeconds">180</property>
      <property name="enableAssertions">false</property>
    </configuration>
  </container>
</arquillian>
