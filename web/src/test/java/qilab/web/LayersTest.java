package qilab.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import org.junit.jupiter.api.Test;
import qilab.grader.course.Exercise;

class LayersTest {
    private static final JavaClasses WEB = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("qilab.web");

    private static final ArchRule SQL = noClasses()
            .that()
            .resideOutsideOfPackage("qilab.web.db")
            .and()
            .haveSimpleNameNotEndingWith("Store")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.jdbi..", "java.sql..")
            .because("every query has to work on two databases, so it should be easy to find them all");

    private static final ArchRule SOLUTIONS = noClasses()
            .that()
            .doNotHaveSimpleName("Versions")
            .should()
            .callMethod(Exercise.class, "solution")
            .because("one class decides who may see a reference");

    @Test
    void theSiteKeepsItsRules() {
        SQL.check(WEB);
        SOLUTIONS.check(WEB);
        slices().matching("qilab.web.(*)..").should().beFreeOfCycles().check(WEB);
    }

    @Test
    void theRulesCanFail() {
        JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);
        assertThat(SQL.evaluate(offender).hasViolation()).isTrue();
        assertThat(SOLUTIONS.evaluate(offender).hasViolation()).isTrue();
    }

    record Offender(java.sql.Connection connection) {
        Object peek(Exercise exercise) {
            return exercise.solution();
        }
    }
}
