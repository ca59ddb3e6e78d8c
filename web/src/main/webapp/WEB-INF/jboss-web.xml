<?xml version="1.0" encoding="UTF-8"?>
<jboss-web xmlns="http://www.jboss.com/xml/ns/javaee" version="14.1">
  <security-domain>kakt</security-domain>
</jboss-web>
