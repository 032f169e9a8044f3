    <dependency>
      <groupId>qilab.course</groupId>
      <artifactId>_shared</artifactId>
      <version>1</version>
    </dependency>
