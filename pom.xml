<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>qilab</groupId>
  <artifactId>qilab</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>Auto-graded Java exercises, from a Banqi board to xiangqi</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>grader</module>
    <module>web</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <!-- Equal sources give equal jars, so the cache, which is keyed by content, outlives a rebuild. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <slf4j.version>2.0.17</slf4j.version>
    <!-- Tests are short-lived JVMs: the optimising JIT, or sweeping compiled code, would only take the workers' cores. -->
    <test.jvm>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:-MethodFlushing -XX:+UseSerialGC -Djava.util.logging.config.class=qilab.grader.cli.LogSetup</test.jvm>
    <test.flags/>
    <test.forks>2</test.forks>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-bom</artifactId>
        <version>9.11.1</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <!-- Our own tests use it, and the jar carries it for courses' tests. -->
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <!-- The first use of each invokedynamic costs a short-lived JVM more than all its concatenating. -->
            <compilerArgs>
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- This starts the longest early: the built-in course, the run on PostgreSQL, and the browser. -->
            <runOrder>alphabetical</runOrder>
            <forkCount>${test.forks}</forkCount>
            <argLine>${test.jvm} ${test.flags}</argLine>
            <environmentVariables>
              <QILAB_CACHE>${maven.multiModuleProjectDirectory}/target/cache</QILAB_CACHE>
            </environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- The tests of submission mostly wait. Left to the end, they would leave the cores idle. -->
            <runOrder>reversealphabetical</runOrder>
            <forkCount>${test.forks}</forkCount>
            <argLine>${test.jvm} ${test.flags}</argLine>
            <environmentVariables>
              <QILAB_CACHE>${maven.multiModuleProjectDirectory}/target/cache</QILAB_CACHE>
            </environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.5.0</version>
          <configuration>
            <java>
              <includes>
                <include>*/src/*/java/**/*.java</include>
                <include>.mvn/launcher/*.java</include>
                <include>solutions/_shared/*.java</include>
                <include>solutions/_play/*.java</include>
                <include>solutions/*/checks/*.java</include>
                <include>solutions/*/play/*.java</include>
                <include>solutions/*/reference/*.java</include>
              </includes>
              <palantirJavaFormat>
                <version>2.89.0</version>
              </palantirJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On unless -Dquick is given, as the launchers do. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <modules>
        <module>lint.xml</module>
      </modules>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <!-- Summaries are not demanded of one-line comments, and records may carry arrays of plain data. -->
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=qilab -Xep:MissingSummary:OFF -Xep:ArrayRecordComponent:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.13.2</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
