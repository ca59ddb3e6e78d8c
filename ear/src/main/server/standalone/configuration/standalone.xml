<?xml version="1.0" encoding="UTF-8"?>
<!-- Only what Kakt uses. The sources' addresses, rights and logins are made at run time by kakt.jms.artemis.
     dist/src/main/wildfly/kakt.cli adds the same broker, database and realm to a stock WildFly: change both. -->
<server xmlns="urn:jboss:domain:community:20.0">
  <extensions>
    <extension module="org.jboss.as.connector"/>
    <extension module="org.jboss.as.ee"/>
    <extension module="org.jboss.as.ejb3"/>
    <extension module="org.jboss.as.jaxrs"/>
    <extension module="org.jboss.as.jpa"/>
    <extension module="org.jboss.as.logging"/>
    <extension module="org.jboss.as.naming"/>
    <extension module="org.jboss.as.transactions"/>
    <extension module="org.jboss.as.weld"/>
    <extension module="org.wildfly.extension.elytron"/>
    <extension module="org.wildfly.extension.health"/>
    <extension module="org.wildfly.extension.io"/>
    <extension module="org.wildfly.extension.messaging-activemq"/>
    <extension module="org.wildfly.extension.microprofile.config-smallrye"/>
    <extension module="org.wildfly.extension.microprofile.health-smallrye"/>
    <extension module="org.wildfly.extension.undertow"/>
  </extensions>

  <system-properties>
    <!-- Elytron locks a user out after ten wrong passwords, so any stranger could silence a source or the operator.
         Kakt's passwords are too long to guess. -->
    <property name="wildfly.elytron.realm.logins.brute-force.enabled" value="false"/>
  </system-properties>

  <management>
    <management-interfaces>
      <http-interface http-authentication-factory="management-http" console-enabled="false">
        <http-upgrade enabled="true" sasl-authentication-factory="management-sasl"/>
        <socket-binding http="management-http"/>
      </http-interface>
    </management-interfaces>
  </management>

  <profile>
    <subsystem xmlns="urn:jboss:domain:logging:8.0">
      <console-handler name="CONSOLE">
        <level name="ERROR"/>
        <formatter><pattern-formatter pattern="%d{HH:mm:ss} %p %s%n"/></formatter>
        <target name="System.err"/>
      </console-handler>
      <size-rotating-file-handler name="FILE" autoflush="true">
        <!-- A stranger's user name reaches the log, and must not begin a line of its own. -->
        <filter-spec value="substituteAll(&quot;[\r\n]+&quot;, &quot; | &quot;)"/>
        <formatter><pattern-formatter pattern="%d{yyyy-MM-dd HH:mm:ss,SSS} %-5p [%c] (%t) %s%e%n"/></formatter>
        <file relative-to="jboss.server.log.dir" path="server.log"/>
        <rotate-size value="20m"/>
        <max-backup-index value="5"/>
        <append value="true"/>
      </size-rotating-file-handler>
      <logger category="com.arjuna"><level name="WARN"/></logger>
      <logger category="org.apache.activemq.audit"><level name="OFF"/></logger>
      <logger category="org.wildfly.extension.microprofile.health.smallrye"><level name="ERROR"/></logger>
      <!-- These warn of what Kakt does on purpose, or does without: XA recovery and bean validation. -->
      <logger category="org.jboss.as.dependency.private"><level name="ERROR"/></logger>
      <logger category="org.jboss.as.jaxrs"><level name="ERROR"/></logger>
      <logger category="org.jboss.activemq.artemis.wildfly.integration.recovery"><level name="ERROR"/></logger>
      <logger category="org.jboss.weld.deployer"><level name="ERROR"/></logger>
      <!-- Undertow logs this as an error whenever a browser leaves a stream of events. -->
      <logger category="io.undertow.request.io"><filter-spec value="not(match(&quot;UT005088&quot;))"/></logger>
      <!-- Kakt keeps its own dead letters, and nothing expires. A bridge's retries show as a link that is down. -->
      <logger category="org.apache.activemq.artemis.core.server">
        <level name="INFO"/>
        <filter-spec value="not(match(&quot;AMQ22216[56]|AMQ224091&quot;))"/>
      </logger>
      <root-logger>
        <level name="INFO"/>
        <handlers>
          <handler name="CONSOLE"/>
          <handler name="FILE"/>
        </handlers>
      </root-logger>
    </subsystem>

    <subsystem xmlns="urn:jboss:domain:datasources:7.2">
      <datasources>
        <datasource jndi-name="java:jboss/datasources/kakt" pool-name="kakt">
          <!-- Without WRITE_DELAY=0, H2 loses commits when the process is killed. -->
          <connection-url>jdbc:h2:file:${jboss.server.data.dir}/kakt;WRITE_DELAY=0;DB_CLOSE_DELAY=-1;DB_CLOSE_ON_EXIT=FALSE</connection-url>
          <driver>h2</driver>
          <validation>
            <check-valid-connection-sql>SELECT 1</check-valid-connection-sql>
            <validate-on-match>true</validate-on-match>
          </validation>
        </datasource>
        <drivers>
          <driver name="h2" module="com.h2database.h2"/>
        </drivers>
      </datasources>
    </subsystem>

    <subsystem xmlns="urn:jboss:domain:ee:6.0">
      <concurrent>
        <context-services>
          <context-service name="default" jndi-name="java:jboss/ee/concurrency/context/default"/>
        </context-services>
        <managed-scheduled-executor-services>
          <managed-scheduled-executor-service name="default" jndi-name="java:jboss/ee/concurrency/scheduler/default"
                                              context-service="default" core-threads="6"/>
        </managed-scheduled-executor-services>
      </concurrent>
      <default-bindings context-service="java:jboss/ee/concurrency/context/default"
                        managed-scheduled-executor-service="java:jboss/ee/concurrency/scheduler/default"/>
    </subsystem>

    <subsystem xmlns="urn:jboss:domain:ejb3:10.0">
      <session-bean>
        <singleton default-access-timeout="5000"/>
      </session-bean>
      <mdb>
        <resource-adapter-ref resource-adapter-name="kakt"/>
        <bean-instance-pool-ref pool-name="mdb"/>
      </mdb>
      <pools>
        <bean-instance-pools>
          <strict-max-pool name="mdb" derive-size="from-cpu-count"/>
        </bean-instance-pools>
      </pools>
      <timer-service thread-pool-name="timers" default-data-store="unused">
        <data-stores>
          <file-data-store name="unused" path="timers" relative-to="jboss.server.temp.dir"/>
        </data-stores>
      </timer-service>
      <thread-pools>
        <thread-pool name="timers">
          <max-threads count="2"/>
        </thread-pool>
      </thread-pools>
      <!-- Callers log what they catch. -->
      <log-system-exceptions value="false"/>
    </subsystem>

    <subsystem xmlns="urn:wildfly:elytron:community:18.0" final-providers="elytron">
      <providers>
        <provider-loader name="elytron" module="org.wildfly.security.elytron"/>
      </providers>
      <security-domains>
        <security-domain name="kakt" default-realm="logins" permission-mapper="login">
          <realm name="logins"/>
        </security-domain>
        <!-- Management has no passwords: it admits only a process that can read the server's own folder. -->
        <security-domain name="management" default-realm="local" permission-mapper="login">
          <realm name="local"/>
        </security-domain>
      </security-domains>
      <security-realms>
        <identity-realm name="local" identity="$local"/>
        <filesystem-realm name="logins" levels="0">
          <file path="logins" relative-to="jboss.server.data.dir"/>
        </filesystem-realm>
      </security-realms>
      <mappers>
        <simple-permission-mapper name="login" mapping-mode="first">
          <permission-mapping>
            <principal name="anonymous"/>
          </permission-mapping>
          <permission-mapping match-all="true">
            <permission-set name="login"/>
          </permission-mapping>
        </simple-permission-mapper>
      </mappers>
      <permission-sets>
        <permission-set name="login">
          <permission class-name="org.wildfly.security.auth.permission.LoginPermission"/>
        </permission-set>
      </permission-sets>
      <http>
        <http-authentication-factory name="management-http" security-domain="management"
                                     http-server-mechanism-factory="global">
          <mechanism-configuration>
            <mechanism mechanism-name="BASIC">
              <mechanism-realm realm-name="management"/>
            </mechanism>
          </mechanism-configuration>
        </http-authentication-factory>
        <provider-http-server-mechanism-factory name="global"/>
      </http>
      <sasl>
        <sasl-authentication-factory name="management-sasl" sasl-server-factory="local-user"
                                     security-domain="management">
          <mechanism-configuration>
            <mechanism mechanism-name="JBOSS-LOCAL-USER"/>
          </mechanism-configuration>
        </sasl-authentication-factory>
        <configurable-sasl-server-factory name="local-user" sasl-server-factory="global">
          <properties>
            <property name="wildfly.sasl.local-user.default-user" value="$local"/>
            <property name="wildfly.sasl.local-user.challenge-path" value="${jboss.server.temp.dir}/auth"/>
          </properties>
        </configurable-sasl-server-factory>
        <provider-sasl-server-factory name="global"/>
      </sasl>
    </subsystem>

    <subsystem xmlns="urn:wildfly:health:1.0" security-enabled="false"/>
    <subsystem xmlns="urn:jboss:domain:io:4.0" default-worker="default">
      <worker name="default"/>
    </subsystem>
    <subsystem xmlns="urn:jboss:domain:jaxrs:5.0"/>
    <subsystem xmlns="urn:jboss:domain:jca:6.0">
      <archive-validation enabled="false"/>
      <bean-validation enabled="false"/>
      <default-workmanager>
        <short-running-threads>
          <core-threads count="4"/>
          <queue-length count="50"/>
          <max-threads count="50"/>
        </short-running-threads>
      </default-workmanager>
      <cached-connection-manager/>
    </subsystem>
    <subsystem xmlns="urn:jboss:domain:jpa:1.1">
      <jpa/>
    </subsystem>

    <subsystem xmlns="urn:jboss:domain:messaging-activemq:17.0">
      <in-vm-connector name="listeners" server-id="0">
        <param name="buffer-pooling" value="false"/>
      </in-vm-connector>
      <!-- Only a factory outside the server element can leave the prefix jms.queue. off a destination's name. -->
      <pooled-connection-factory name="kakt" entries="java:/jms/kakt-listeners" connectors="listeners"
                                 transaction="none" enable-amq1-prefix="false">
        <inbound-config setup-attempts="-1" setup-interval="100"/>
      </pooled-connection-factory>
      <server name="kakt">
        <incoming-interceptors>
          <class name="kakt.jms.gate.Intake" module="org.apache.activemq.artemis.addons"/>
        </incoming-interceptors>
        <security elytron-domain="kakt"/>
        <cluster user="kakt.cluster">
          <credential-reference clear-text="${kakt.cluster.password}"/>
        </cluster>
        <management jmx-enabled="true"/>
        <!-- The stock buffer time-out caps blocking sends at about 300 a second. -->
        <journal type="NIO" buffer-timeout="100000"/>
        <queue name="kakt.updates" address="kakt.updates" routing-type="ANYCAST"/>
        <queue name="kakt.buses" address="kakt.buses" routing-type="ANYCAST" durable="false"/>
        <address-setting name="#" auto-create-addresses="false" auto-delete-addresses="false"
                         auto-create-queues="false" auto-delete-queues="false" max-delivery-attempts="-1"
                         max-size-bytes="67108864" page-size-bytes="4194304"/>
        <in-vm-connector name="in-vm" server-id="0">
          <param name="buffer-pooling" value="false"/>
        </in-vm-connector>
        <remote-acceptor name="broker" socket-binding="broker">
          <param name="protocols" value="CORE,AMQP,STOMP"/>
        </remote-acceptor>
        <in-vm-acceptor name="in-vm" server-id="0">
          <param name="buffer-pooling" value="false"/>
        </in-vm-acceptor>
        <connection-factory name="in-vm" entries="java:/jms/kakt" connectors="in-vm" use-topology-for-load-balancing="false"
                            block-on-durable-send="false" producer-window-size="-1"/>
      </server>
    </subsystem>

    <subsystem xmlns="urn:wildfly:microprofile-config-smallrye:2.0"/>
    <subsystem xmlns="urn:wildfly:microprofile-health-smallrye:3.0" security-enabled="false"
               empty-readiness-checks-status="DOWN"/>
    <subsystem xmlns="urn:jboss:domain:naming:2.0"/>
    <subsystem xmlns="urn:jboss:domain:resource-adapters:7.1"/>
    <subsystem xmlns="urn:jboss:domain:transactions:6.0">
      <core-environment node-identifier="kakt">
        <process-id><uuid/></process-id>
      </core-environment>
      <recovery-environment socket-binding="txn-recovery-environment" status-socket-binding="txn-status-manager"/>
      <object-store path="tx-object-store" relative-to="jboss.server.data.dir"/>
    </subsystem>

    <subsystem xmlns="urn:jboss:domain:undertow:community:14.0" default-security-domain="kakt">
      <byte-buffer-pool name="default"/>
      <buffer-cache name="default"/>
      <server name="default-server">
        <http-listener name="default" socket-binding="http" max-post-size="67108864"/>
        <host name="default-host" alias="localhost"/>
      </server>
      <servlet-container name="default"/>
      <application-security-domains>
        <application-security-domain name="kakt" security-domain="kakt"/>
      </application-security-domains>
    </subsystem>
    <subsystem xmlns="urn:jboss:domain:weld:5.0"/>
  </profile>

  <interfaces>
    <interface name="loopback">
      <inet-address value="127.0.0.1"/>
    </interface>
    <interface name="listen">
      <inet-address value="${kakt.listen:127.0.0.1}"/>
    </interface>
  </interfaces>

  <socket-binding-group name="kakt" default-interface="loopback" port-offset="${jboss.socket.binding.port-offset}">
    <socket-binding name="http" interface="listen" port="8080"/>
    <socket-binding name="management-http" port="9990"/>
    <socket-binding name="broker" interface="listen" port="61616"/>
    <!-- The transaction manager must be given these two, but does not listen on them. -->
    <socket-binding name="txn-recovery-environment" port="4712"/>
    <socket-binding name="txn-status-manager" port="4713"/>
  </socket-binding-group>

  <deployments>
    <deployment name="kakt.ear" runtime-name="kakt.ear">
      <fs-archive path="kakt.ear" relative-to="jboss.home.dir"/>
    </deployment>
  </deployments>
</server>
