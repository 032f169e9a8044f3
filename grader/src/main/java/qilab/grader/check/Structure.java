package qilab.grader.check;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence.Place;

/** How the student's code is built. The exercise's given code is never part of it. */
public interface Structure {
    /**
     * Runs calls on a proxy, with fresh static state, and tells what the student's loops did in them. Loops come from
     * the syntax tree, and count wherever they are: in helper methods, other classes or lambdas.
     *
     * @param methods names of methods of the exercise's class whose calls are wanted
     */
    Activity watch(Runnable calls, String... methods);

    /** The student's classes, for ArchUnit. They appear in a package named {@code student}. */
    JavaClasses classes();

    /** The methods of this name in the exercise's class, and all of the student's own that they may call. */
    Set<JavaCodeUnit> reachedFrom(String method);

    /** Where the student's classes break a rule, in the order of their lines. */
    List<Breach> breaches(ArchRule rule);

    /**
     * @param description ArchUnit's own words
     * @param place null if it is about a whole class or a field
     */
    record Breach(String description, @Nullable Place place) {}
}
