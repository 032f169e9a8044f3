package qilab.grader.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.style.StyledCourse.RIGHT;

import java.io.IOException;
import java.io.Reader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

class CourseRulesTest {
    private static final String MAGIC =
            RIGHT.replace("total = 0", "total = 7 - 7").replace("total += number", "total += 1 * 9 / 9 * number");

    @TempDir
    Path folder;

    @Test
    void aSharedConfigurationComesWithItsPropertiesAndSuppressions() {
        StyledCourse course = new StyledCourse(folder, "{points: 10, rules: house/rules.xml, properties: {width: 36}}")
                .write("exercises/_shared/house/rules.xml", """
                        \uFEFF<?xml version="1.0"?>
                        <!DOCTYPE module PUBLIC "-//Puppy Crawl//DTD Check Configuration 1.3//EN" "configuration_1_3.dtd">
                        <module name="Checker">
                          <module name="SuppressionFilter"><property name="file" value="${config_loc}/quiet.xml"/></module>
                          <module name="SuppressionFilter">
                            <property name="file" value="${other}" default="absent.xml"/><property name="optional" value="true"/>
                          </module>
                          <module name="TreeWalker">
                            <module name="FileContentsHolder"/>
                            <module name="LineLength"><property name="max" value="${width}"/></module>
                            <module name="JavadocMethod"><property name="scope" value="public"/><property name="minLineCount" value="2"/></module>
                            <module name="MagicNumber"/>
                          </module>
                        </module>
                        """.replace("\n", "\r\n"))
                .write("exercises/_shared/house/quiet.xml", """
                        <suppressions>
                          <suppress files="Sum\\.java" checks="MagicNumber" lines="3"/>
                          <suppress files="[\\\\/](tmp|test)[\\\\/]|Test\\.java" checks="."/>
                        </suppressions>
                        """);
        assertThat(course.blamed(MAGIC)).containsExactlyInAnyOrder("LineLength:5", "MagicNumber:5");
        assertThat(course.course().openFiles("sum"))
                .containsKeys("exercises/_shared/house/rules.xml", "exercises/_shared/house/quiet.xml");
    }

    @ParameterizedTest
    @CsvSource({"error, 2", "warning, 2", "info, 0", "ignore,"})
    void severityDecidesWhetherARuleCosts(String severity, Integer cost) {
        StyledCourse course = StyledCourse.withRules(
                folder, "<property name='severity' value='" + severity + "'/><module name='MagicNumber'/>");
        assertThat(course.inspect(MAGIC).habits().stream().map(Evidence.Habit::cost))
                .isEqualTo(Stream.ofNullable(cost).toList());
    }

    @Test
    void aCommentSwitchesRulesOffWhereTheCourseAllowsIt() {
        StyledCourse course =
                StyledCourse.withRules(folder, "<module name='MagicNumber'/><module name='SuppressionCommentFilter'/>");
        assertThat(course.blamed(MAGIC.replace("7 - 7;", "7 - 7; // CHECKSTYLE:OFF")))
                .containsExactly("MagicNumber:3");
    }

    @Test
    void aCommentThatOverwhelmsOneRuleLeavesTheOthersAndCostsNothing() {
        StyledCourse course = StyledCourse.withRules(folder, """
                <module name='RegexpSingleline'><property name='format' value='// (a|b)*c'/></module>
                <module name='MagicNumber'/><module name='SingleLineJavadoc'/>""");
        assertThat(course.blamed("/** {@link #( <p <b */ " + MAGIC + "// " + "ab".repeat(100_000)))
                .containsExactly("MagicNumber:3", "MagicNumber:5");
    }

    @Test
    void aHeaderAndAnImportControlAreReadFromBesideTheRules() {
        StyledCourse course = StyledCourse.withRules(folder, """
                        <module name='RegexpHeader'><property name='headerFile' value='config/header.txt'/></module>
                        <module name='ImportControl'><property name='file' value='imports.xml'/></module>""")
                .open("header.txt", "^// By \\w+$")
                .open("imports.xml", """
                        <!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN" "unused.dtd">
                        <import-control pkg="lab"><allow pkg="java.util"/></import-control>""");
        assertThat(course.blamed("// By Mei\npackage lab;\nimport java.util.List;\nimport java.io.File;\n" + RIGHT))
                .containsExactly("ImportControl:4");
    }

    @Test
    void checksThatSeeOneHabitCostOnceButPatternsEachCount() {
        StyledCourse course = StyledCourse.withRules(folder, """
                <module name='LocalVariableName'/><module name='MemberName'/>
                <module name='RegexpSingleline'><property name='format' value='Total'/></module>
                <module name='RegexpSingleline'><property name='format' value='Size'/></module>""");
        assertThat(course.inspect(RIGHT.replace("total", "Total") + "class Box { int Size; }")
                        .habits())
                .extracting(Evidence.Habit::rule)
                .containsExactlyInAnyOrder("Names", "RegexpSingleline", "RegexpSingleline");
    }

    @Test
    void messagesAreInTraditionalChineseOrElseEnglishOrTheCoursesOwn() {
        StyledCourse course = StyledCourse.withRules(folder, """
                <module name='MagicNumber'/><module name='UnnecessaryParentheses'/>
                <module name='LocalVariableName'><message key='name.invalidPattern' value='{0} 不好'/></module>""");
        assertThat(course.inspect(RIGHT.replace("int total = 0;", "int total = 7;\nint X = (total);"))
                        .habits())
                .extracting(habit -> habit.breaches().get(0).detail())
                .containsExactly(
                        new Text("'7' is a magic number.", "看不出 7 代表什麼，請改用有名稱的常數。"),
                        Text.plain("X 不好"),
                        Text.plain("Unnecessary parentheses around identifier 'total'."));
    }

    @Test
    void eachTranslatedMessageIsOneOfCheckstylesAndTakesItsArguments() throws IOException {
        Path resources = Path.of("src/main/resources");
        try (Stream<Path> files = Files.walk(resources.resolve("com"))) {
            List<Path> bundles = files.filter(Files::isRegularFile).toList();
            assertThat(bundles).isNotEmpty();
            for (Path bundle : bundles) {
                ResourceBundle english = ResourceBundle.getBundle(
                        resources
                                .relativize(bundle.resolveSibling("messages"))
                                .toString()
                                .replaceAll("[/\\\\]", "."),
                        Locale.ROOT);
                Properties chinese = new Properties();
                try (Reader in = Files.newBufferedReader(bundle)) {
                    chinese.load(in);
                }
                chinese.stringPropertyNames()
                        .forEach(key -> assertThat(
                                        new MessageFormat(chinese.getProperty(key)).getFormatsByArgumentIndex())
                                .as(key)
                                .hasSameSizeAs(new MessageFormat(english.getString(key)).getFormatsByArgumentIndex()));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <module name='NeedBrace'/>                                                       | 3: Checkstyle has no module "NeedBrace"
            <module name='java.util.Timer'/>                                                 | 3: Checkstyle has no module "java.util.Timer"
            <module name='XMLLogger'/>                                                       | 3: Checkstyle has no module "XMLLogger"
            <module name='NeedBraces'>~<property name='single' value='true'/></module>       | 4: Checkstyle refuses the settings of NeedBraces (Property 'single' does not exist
            <module name='LineLength'>~<property name='max' value='wide'/></module>          | 4: Checkstyle refuses the settings of LineLength
            <module name='MethodName'>~<property name='format' value='[a'/></module>         | 4: Checkstyle refuses the settings of MethodName (Unclosed character class
            <module name='NeedBraces'>~<property name='tokens' value='IF'/></module>         | 4: Checkstyle refuses the settings of NeedBraces
            <module name='NeedBraces'>~<property name='severity' value='grave'/></module>    | 4: "severity" cannot be "grave"
            <module name='LineLength'>~<property name='max' value='${width}'/></module>      | 4: ${width} has no value
            <module name='MagicNumber'>~<message key='magic.number' value='{0'/></module>    | 4: "magic.number" cannot be "{0"
            <module name='NeedBraces'/>~<module name=Indentation/>                           | 4: this is not valid XML
            <module name='NeedBraces'/>~<modul name='Indentation'/>                          | 4: <modul> does not belong here
            <module name='NeedBraces'/>~<module/>                                            | 4: <module> needs the attribute "name"
            <module name='NeedBraces'/>~<property name='tabwidth' value='4'/>                | 4: there is no property "tabwidth" here
            <module name='SuppressionFilter'>~<property name='file' value='a.xml'/></module> | 4: a.xml is not beside the configuration
            <module name='MatchXpath'>~<property name='query' value='doc (.)'/></module>     | 4: a query may look only at the code
            <!-- nothing -->                                                                 | 1: it has no rule
            """)
    void aMistakeIsReportedWithItsFileAndLine(String modules, String expected) {
        assertThat(StyledCourse.withRules(folder, modules.replace('~', '\n'))
                        .inspect(RIGHT)
                        .mistake())
                .asString()
                .startsWith("exercises/sum/rules.xml, line " + expected);
    }

    @Test
    void aMistakeInTheSuppressionsIsReportedThere() {
        StyledCourse course = StyledCourse.withRules(folder, """
                        <module name='NeedBraces'/><module name='SuppressionFilter'><property name='file' value='quiet.xml'/></module>""")
                .open("quiet.xml", "<suppressions>\n<suppress files='*Test.java' checks='.'/></suppressions>");
        assertThat(course.inspect(RIGHT).mistake())
                .asString()
                .startsWith("exercises/sum/quiet.xml, line 2: Checkstyle refuses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true                       | "style": write advice
            {points: -1}               | "points": write a whole number
            {point: 5}                 | "point": unknown name; did you mean points?
            {points: 5, cost: 6}       | "cost": write a whole number from 1 to 5
            {cost: 1}                  | "cost": it needs "points"
            {rules: ../../rules.xml}   | "rules": there is no file ../../rules.xml
            """)
    void aBadSettingIsReportedWithItsLine(String style, String expected) {
        assertThatThrownBy(new StyledCourse(folder, style)::exercise)
                .hasMessageStartingWith("exercises/sum/exercise.yaml, line 3: " + expected);
    }

    @Test
    void rulesOpenNoUrlAndNoOtherFile() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String url = "http://localhost:" + server.socket().getLocalPort() + "/other.xml";
            String secret = Files.writeString(folder.resolve("secret.txt"), "private words")
                    .toString();
            String opening = "<module name='Checker'><module name='NeedBraces'/>";
            StyledCourse course = StyledCourse.withRules(folder, "")
                    .open("imports.xml", "<!DOCTYPE import-control SYSTEM '" + url + "'><import-control pkg='a'/>");

            course.open("rules.xml", "<!DOCTYPE module SYSTEM '" + url + "'>" + opening + "</module>");
            assertThat(course.blamed(RIGHT)).isEmpty();
            for (String rules : List.of(
                    "<!DOCTYPE module [<!ENTITY more SYSTEM '" + url + "'>]>" + opening + "&more;",
                    "<!DOCTYPE module [<!ENTITY % more SYSTEM '" + url + "'> %more;]>" + opening,
                    opening + "<module name='SuppressionFilter'><property name='file' value='" + url + "'/></module>",
                    opening + "<module name='ImportControl'><property name='file' value='imports.xml'/></module>",
                    opening + "<module name='Header'><property name='headerFile' value='" + secret + "'/></module>",
                    opening + "<module name='Header'><property name='HeaderFile' value='" + secret + "'/></module>")) {
                assertThat(course.open("rules.xml", rules + "</module>")
                                .inspect(RIGHT)
                                .mistake())
                        .asString()
                        .startsWith("exercises/sum/rules.xml, line 1")
                        .doesNotContain("private words");
            }
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void theFingerprintCoversTheRulesOnlyWhereTheyGivePoints() {
        StyledCourse course =
                StyledCourse.withRules(folder, "<!-- quiet.xml -->").open("quiet.xml", "<suppressions/>");
        String first = course.exercise().fingerprint();
        assertThat(course.open("notes.txt", "unrelated").exercise().fingerprint())
                .isEqualTo(first);
        assertThat(List.of(
                        first,
                        course.open("quiet.xml", "<suppressions></suppressions>")
                                .exercise()
                                .fingerprint(),
                        course.open("rules.xml", "<module/>").exercise().fingerprint(),
                        course.style("{points: 10, rules: rules.xml, properties: {a: b}}")
                                .exercise()
                                .fingerprint(),
                        course.style("{points: 10}").exercise().fingerprint(),
                        course.style("{points: 10, cost: 1}").exercise().fingerprint(),
                        course.style("").exercise().fingerprint()))
                .doesNotHaveDuplicates()
                .last()
                .isEqualTo(course.style("{rules: rules.xml}").exercise().fingerprint());
    }
}
