package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** One warm compiler for all tests, and a tiny exercise: the class Deck. */
final class Compiling {
    static final Source SKELETON = new Source("Deck.java", """
            public class Deck {
                public static int top() { throw new UnsupportedOperationException(); }
                public static void cut() { throw new UnsupportedOperationException(); }
                public static void deal() { throw new UnsupportedOperationException(); }
                public static void main(String[] args) { deal(); }
            }
            """);

    /** Never closed: its helper halts with the JVM of the tests. */
    static final Compiler COMPILER = new Compiler(Cache.forUser(), 1);

    private Compiling() {}

    static Source file(String path, String text) {
        return new Source(path, text);
    }

    /** A solved Deck, under any name, whose {@code top()} returns an expression. */
    static String solved(String name, String top) {
        return "public class %s { public static int top() { return %s; } static void cut() {} static void deal() {} }"
                .formatted(name, top);
    }

    static Compilation compile(Source... sources) {
        return compile(List.of(), sources);
    }

    static Compilation compile(List<Source> given, Source... sources) {
        return COMPILER.compile("Deck", List.of(sources), given, List.of(SKELETON));
    }

    static Program program(Compilation compilation) {
        assertThat(compilation).isInstanceOf(Compilation.Compiled.class);
        return ((Compilation.Compiled) compilation).program();
    }

    static List<String> notes(Compilation compilation) {
        assertThat(compilation).isInstanceOf(Compilation.Compiled.class);
        return ((Compilation.Compiled) compilation)
                .notes().stream().map(Text::en).toList();
    }

    static List<Problem> errors(Compilation compilation) {
        assertThat(compilation).isInstanceOf(Compilation.Failed.class);
        return ((Compilation.Failed) compilation).problems();
    }

    static String rejection(Compilation compilation) {
        assertThat(compilation).isInstanceOf(Compilation.Rejected.class);
        return ((Compilation.Rejected) compilation).problems().get(0).message().en();
    }

    /** Runs {@code top()}, and gives what it returns or throws. */
    static Object top(Compilation compilation) {
        Program program = program(compilation);
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = program.classes().get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
        try {
            Method top = loader.loadClass(program.mainClass()).getMethod("top");
            top.setAccessible(true);
            return top.invoke(null);
        } catch (InvocationTargetException e) {
            return e.getCause();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
