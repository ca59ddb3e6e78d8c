<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for WildFly's module of this name, so that the broker finds Kakt's BoundedStomp in place of Artemis's STOMP. -->
<module xmlns="urn:jboss:module:1.9" name="org.apache.activemq.artemis.protocol.stomp">
  <resources>
    <resource-root path="artemis-stomp-protocol.jar">
      <filter>
        <exclude path="META-INF/services"/>
      </filter>
    </resource-root>
  </resources>
  <dependencies>
    <module name="io.netty.netty-buffer"/>
    <module name="io.netty.netty-common"/>
    <module name="io.netty.netty-transport"/>
    <module name="org.apache.activemq.artemis"/>
    <module name="org.apache.activemq.artemis.addons" services="export" export="true"/>
    <module name="org.apache.activemq.artemis.client"/>
    <module name="org.slf4j"/>
  </dependencies>
</module>
