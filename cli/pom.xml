<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kakt</groupId>
    <artifactId>kakt</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>kakt-cli</artifactId>
  <description>The kakt command.</description>

  <dependencies>
    <dependency>
      <groupId>kakt</groupId>
      <artifactId>kakt-client</artifactId>
    </dependency>
    <dependency>
      <groupId>kakt</groupId>
      <artifactId>kakt-traces</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>
</project>
