<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0">
  <error-page>
    <location>/error</location>
  </error-page>
  <filter>
    <filter-name>standby</filter-name>
    <filter-class>kakt.web.StandbyFilter</filter-class>
    <async-supported>true</async-supported>
  </filter>
  <filter-mapping>
    <filter-name>standby</filter-name>
    <url-pattern>/*</url-pattern>
    <dispatcher>REQUEST</dispatcher>
    <!-- The container turns away a password that it does not know before any filter runs. -->
    <dispatcher>ERROR</dispatcher>
  </filter-mapping>
  <!-- It stands in for security constraints, which would admit only passwords and so no OIDC token. -->
  <filter>
    <filter-name>gatekeeper</filter-name>
    <filter-class>kakt.web.access.Gatekeeper</filter-class>
    <async-supported>true</async-supported>
  </filter>
  <filter-mapping>
    <filter-name>gatekeeper</filter-name>
    <url-pattern>/*</url-pattern>
  </filter-mapping>
  <!-- The container fails with 500 on Basic credentials that are not Base64, so undertow-handlers.conf drops those. -->
  <login-config>
    <auth-method>BASIC</auth-method>
    <realm-name>Kakt</realm-name>
  </login-config>
  <security-role>
    <role-name>operator</role-name>
  </security-role>
  <security-role>
    <role-name>viewer</role-name>
  </security-role>
</web-app>
