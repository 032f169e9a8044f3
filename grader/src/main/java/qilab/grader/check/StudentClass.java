package qilab.grader.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the student's or given class that an interface or enum of the checks stands for. Without it, a check's
 * parameter stands for the exercise's class, and any other type for the class of its own name.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface StudentClass {
    /** A simple name, without a package or an outer class. */
    String value();
}
