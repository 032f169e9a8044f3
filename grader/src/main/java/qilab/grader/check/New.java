package qilab.grader.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of a proxy that calls a constructor. Its name is free, and its result is the interface that stands for
 * the class: {@code @New Account open(String owner)} is {@code new Account(owner)}.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface New {}
