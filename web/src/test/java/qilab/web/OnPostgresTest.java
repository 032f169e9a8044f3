package qilab.web;

import org.junit.platform.suite.api.AfterSuite;
import org.junit.platform.suite.api.BeforeSuite;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The classroom's tests a second time, on PostgreSQL. They share a JVM with other tests, which saves warming one up. */
@Suite
@SelectPackages("qilab.web")
@IncludeClassNamePatterns({
    "qilab\\.web\\.(account|classes|gradebook|handmark|lti|roster|signon|submission)\\.\\w+Test",
    ".*\\.(LmsJourney|MarkingJourney|SimilarityPages)Test"
})
final class OnPostgresTest {
    private static final TestDatabase.Kind USUAL = TestDatabase.chosen;

    private OnPostgresTest() {}

    @BeforeSuite
    static void choosePostgres() {
        TestDatabase.chosen = TestDatabase.Kind.POSTGRESQL;
    }

    @AfterSuite
    static void chooseTheUsual() {
        TestDatabase.chosen = USUAL;
    }
}
