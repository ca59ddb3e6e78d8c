<?xml version="1.0" encoding="UTF-8"?>
<!-- The peers use no CDI, so they do not pay for its interceptors. -->
<jboss-deployment-structure>
  <deployment>
    <exclude-subsystems>
      <subsystem name="weld"/>
      <subsystem name="jaxrs"/>
      <subsystem name="microprofile-config-smallrye"/>
      <subsystem name="microprofile-health-smallrye"/>
    </exclude-subsystems>
    <dependencies>
      <module name="org.apache.activemq.artemis"/>
      <module name="org.apache.activemq.artemis.client"/>
    </dependencies>
  </deployment>
</jboss-deployment-structure>
