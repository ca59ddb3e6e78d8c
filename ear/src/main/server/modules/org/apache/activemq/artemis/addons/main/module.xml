<?xml version="1.0" encoding="UTF-8"?>
<!-- WildFly's broker loads transformers from the module of this name. -->
<module xmlns="urn:jboss:module:1.9" name="org.apache.activemq.artemis.addons">
  <!-- The EAR sees what the broker sees, and must keep its own copies of the other classes. -->
  <exports>
    <include path="kakt/jms/gate"/>
    <exclude path="kakt/**"/>
  </exports>
  <resources>
    <resource-root path="kakt-engine.jar"/>
    <resource-root path="kakt-wire.jar"/>
    <resource-root path="kakt-jms-config.jar"/>
  </resources>
  <dependencies>
    <module name="io.netty.netty-buffer"/>
    <module name="io.netty.netty-common"/>
    <module name="io.netty.netty-transport"/>
    <module name="java.management"/>
    <module name="org.apache.activemq.artemis"/>
    <module name="org.apache.activemq.artemis.client"/>
    <module name="org.apache.activemq.artemis.protocol.stomp" optional="true"/>
  </dependencies>
</module>
