package qilab.grader.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;

/**
 * Marks a hidden test. Checks run in the order of their source, each with fresh static state in the student's classes.
 *
 * <p>A parameter may be a {@link Student}, {@link Structure}, {@link Reference}, {@link Referee} or {@link Remarks},
 * or an interface of the course's own that lists static methods of the exercise's class and {@link New constructors}:
 * calling it calls the student's code in the worker. With {@code @ParameterizedTest}, the source's values come first.
 */
@TestTemplate
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Check {
    /** The name in reports and spreadsheets. */
    String id();

    int points();

    /** What a student reads. By default, the method's name in words. */
    String title() default "";

    /** The title in Traditional Chinese. By default, the English one. */
    String titleZhTw() default "";

    /** Earlier checks that must have passed; otherwise this one is skipped. */
    String[] needs() default {};

    /** The CPU time that the student's code may use. By default, the exercise's limit. */
    int cpuSeconds() default 0;

    /** What a student does not see of this check until the results are released. */
    Hidden hidden() default Hidden.NOTHING;
}
