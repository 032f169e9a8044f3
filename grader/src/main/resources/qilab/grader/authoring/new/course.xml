<?xml version="1.0" encoding="UTF-8"?>
<!-- Open this file in an IDE to get completion and errors in the checks. qilab does not need it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>qilab.course</groupId>
  <artifactId>_course</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>solutions/_shared</module>
  </modules>
</project>
