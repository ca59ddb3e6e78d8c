<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kakt</groupId>
    <artifactId>kakt</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>kakt-ear</artifactId>
  <packaging>ear</packaging>
  <description>The EAR, the WildFly that runs it, and the tests against that server.</description>

  <dependencies>
    <dependency>
      <groupId>kakt</groupId>
      <artifactId>kakt-ejb</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>kakt</groupId>
      <artifactId>kakt-web</artifactId>
      <type>war</type>
    </dependency>
  </dependencies>
</project>
