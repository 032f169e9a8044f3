<?xml version="1.0" encoding="UTF-8"?>
<!-- Each id is one habit, with its lesson in BeginnerLessons. A name in a script without capitals always passes. -->
<module name="Checker">
  <property name="tabWidth" value="2"/>
  <module name="LineLength">
    <property name="id" value="long-line"/>
    <property name="max" value="120"/>
    <property name="ignorePattern" value="^(package|import) [^;]*;$|^\s*(//|/?\*+)\s*https?://\S+$"/>
  </module>
  <!-- A case and its break may share a line. -->
  <module name="SuppressWithNearbyTextFilter">
    <property name="nearbyTextPattern" value="^\s*(case|default)\b(?:[^;'&quot;]++|'(?:\\.|.)'|&quot;(?:\\.|[^&quot;])*+&quot;)*+;\s*break;"/>
    <property name="checkPattern" value="OneStatementPerLine"/>
  </module>
  <module name="TreeWalker">
    <!-- One capital, as in N, is how mathematics names things. -->
    <module name="LocalVariableName">
      <property name="id" value="names"/>
      <property name="format" value="^(.|[^\p{Lu}_][^_]*)$"/>
    </module>
    <module name="ParameterName">
      <property name="id" value="names"/>
      <property name="format" value="^(.|[^\p{Lu}_][^_]*)$"/>
    </module>
    <module name="MethodName">
      <property name="id" value="names"/>
      <property name="format" value="^[^\p{Lu}_][^_]*$"/>
    </module>
    <!-- These may be meant as constants, and written in capitals. -->
    <module name="LocalFinalVariableName">
      <property name="id" value="names"/>
      <property name="format" value="^(\P{Ll}+|[^\p{Lu}_][^_]*)$"/>
    </module>
    <module name="MemberName">
      <property name="id" value="names"/>
      <property name="format" value="^(\P{Ll}+|_?[^\p{Lu}_][^_]*)$"/>
    </module>
    <module name="StaticVariableName">
      <property name="id" value="names"/>
      <property name="format" value="^(\P{Ll}+|_?[^\p{Lu}_][^_]*)$"/>
    </module>
    <module name="TypeName">
      <property name="id" value="class-names"/>
      <property name="format" value="^[^\p{Ll}_][^_]*$"/>
    </module>
    <module name="SteadyIndentation">
      <property name="id" value="indentation"/>
    </module>
    <module name="BracedBody">
      <property name="id" value="braces"/>
    </module>
    <module name="OneStatementPerLine">
      <property name="id" value="one-statement"/>
    </module>
    <module name="EmptyStatement">
      <property name="id" value="stray-semicolon"/>
    </module>
    <module name="SimplifyBooleanExpression">
      <property name="id" value="booleans"/>
    </module>
    <module name="SimplifyBooleanReturn">
      <property name="id" value="booleans"/>
    </module>
    <module name="StringLiteralEquality">
      <property name="id" value="string-equality"/>
    </module>
    <module name="EmptyCatchBlock">
      <property name="id" value="empty-catch"/>
      <property name="exceptionVariableName" value="^(expected|ignored?|_)$"/>
    </module>
    <module name="UnusedImports">
      <property name="id" value="unused-import"/>
    </module>
    <module name="ExecutableStatementCount">
      <property name="id" value="long-method"/>
      <property name="max" value="40"/>
    </module>
  </module>
</module>
