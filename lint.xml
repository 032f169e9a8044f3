<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>qilab</groupId>
    <artifactId>qilab</artifactId>
    <version>0.1.0</version>
    <relativePath>pom.xml</relativePath>
  </parent>
  <artifactId>lint</artifactId>
  <packaging>pom</packaging>
  <description>Spotless and Checkstyle. As a module of their own, they run while the grader compiles.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>.ci/checkstyle.xml</configLocation>
          <consoleOutput>true</consoleOutput>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
          <sourceDirectories>
            <directory>grader/src/main/java</directory>
            <directory>grader/src/test/java</directory>
            <directory>web/src/main/java</directory>
            <directory>web/src/test/java</directory>
            <directory>solutions</directory>
            <directory>.mvn/launcher</directory>
          </sourceDirectories>
          <excludes>*/right/**</excludes>
        </configuration>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
