package qilab.grader.proxy;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import qilab.grader.check.Failure;
import qilab.grader.compile.Program;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Text;
import qilab.grader.wire.Batch;

/**
 * Finds the student's method for one that a check declares, or says what the student probably meant. It need not be
 * public, may take a wider parameter type, and may return something where nothing is wanted.
 */
final class Methods {
    private final Program program;
    private final List<Declared> declared = new ArrayList<>();
    private final Map<Method, Found> found = new HashMap<>();

    /** @param place where it is declared */
    record Found(Batch.Target target, @Nullable Place place) {}

    Methods(Program program) {
        this.program = program;
        for (String name = program.mainClass(); program.classes().containsKey(name); ) {
            ClassNode owner = new ClassNode();
            new ClassReader(program.classes().get(name)).accept(owner, ClassReader.SKIP_FRAMES);
            owner.methods.stream()
                    .filter(method -> (method.access & Opcodes.ACC_SYNTHETIC) == 0 && !method.name.startsWith("<"))
                    .forEach(method -> declared.add(new Declared(owner, method)));
            name = owner.superName;
        }
    }

    /** @throws Failure if there is none */
    Found find(Method wanted) {
        return found.computeIfAbsent(wanted, this::search);
    }

    private Found search(Method wanted) {
        Declared match = declared.stream()
                .filter(method ->
                        method.node.name.equals(wanted.getName()) && method.isStatic() && method.takes(wanted))
                .min(Comparator.comparing(method -> !method.takesExactly(wanted)))
                .orElseThrow(() -> missing(wanted));
        boolean wantsResult = wanted.getReturnType() != void.class;
        if (wantsResult && Type.getReturnType(match.node.desc).getSort() == Type.VOID) {
            throw new Failure("{0} is declared void, so it returns nothing.", "{0} 宣告成 void，所以沒有回傳值。", wanted.getName())
                    .hint(declareAs(wanted))
                    .at(place(match));
        }
        return new Found(
                new Batch.Target(match.owner.name, match.node.name, match.node.desc, wantsResult), place(match));
    }

    private Failure missing(Method wanted) {
        String name = wanted.getName();
        Optional<Declared> nearest = declared.stream()
                .filter(method -> distance(method, name) <= Math.max(1, name.length() / 3))
                .min(Comparator.comparing((Declared method) -> !method.node.name.equals(name))
                        .thenComparing(method -> distance(method, name))
                        .thenComparing(method -> !method.takes(wanted)));
        if (nearest.isEmpty()) {
            return new Failure("{0} has no method {1}.", "{0} 裡沒有 {1} 方法。", program.mainClass(), signature(wanted))
                    .hint(declareAs(wanted));
        }
        Declared near = nearest.orElseThrow();
        Text message;
        if (!near.node.name.equals(name)) {
            message = Text.of(
                    "There is no method {0}, but there is {1}. Did you mean {0}? Spelling and capitals must match.",
                    "找不到 {0} 方法，但有一個 {1}。你是不是想寫 {0}？拼字和大小寫都要一樣。", name, near.node.name);
        } else if (near.takes(wanted)) {
            message = Text.of(
                    "{0} is not static, so it cannot be called without an object. Did you mean static {1}?",
                    "{0} 不是 static，沒有物件就不能呼叫。你是不是想寫 static {1}？", name, signature(wanted));
        } else {
            message = Text.of(
                    "Your {0} has other parameters than the exercise asks for. Did you mean {1}?",
                    "你的 {0} 和題目要求的參數不同。你是不是想寫 {1}？",
                    signature(name, Type.getArgumentTypes(near.node.desc)),
                    signature(wanted));
        }
        return new Failure(message).hint(declareAs(wanted)).at(place(near));
    }

    private static int distance(Declared method, String name) {
        String plain = method.node.name.replace("_", "").toLowerCase(Locale.ROOT);
        String wanted = name.toLowerCase(Locale.ROOT);
        boolean reordered = plain.chars()
                .sorted()
                .boxed()
                .toList()
                .equals(wanted.chars().sorted().boxed().toList());
        int edits = LevenshteinDistance.getDefaultInstance().apply(plain, wanted);
        return reordered ? Math.min(1, edits) : edits;
    }

    /** A class file knows only the method's first statement; its heading is the nearest line above that names it. */
    private @Nullable Place place(Declared method) {
        Program.Unit unit = program.units().get(method.owner.sourceFile);
        for (AbstractInsnNode instruction : method.node.instructions) {
            if (instruction instanceof LineNumberNode first && unit != null && !unit.given()) {
                List<String> lines = unit.source().text().lines().toList();
                int line = Math.min(first.line, lines.size());
                while (line > 0
                        && !lines.get(line - 1).matches(".*[\\w\\]>]\\s+\\Q" + method.node.name + "\\E\\s*\\(.*")) {
                    line--;
                }
                return Subject.place(unit, line > 0 ? line : first.line, method.node.name);
            }
        }
        return null;
    }

    private static Text declareAs(Method wanted) {
        return Text.of(
                "Declare it as the skeleton does: public static {0} {1}.",
                "請照骨架程式的寫法宣告：public static {0} {1}。", wanted.getReturnType().getSimpleName(), signature(wanted));
    }

    private static String signature(Method method) {
        return signature(method.getName(), Type.getArgumentTypes(method));
    }

    private static String signature(String name, Type[] parameters) {
        return Stream.of(parameters)
                .map(type -> type.getClassName().replaceFirst(".*[.$]", ""))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private record Declared(ClassNode owner, MethodNode node) {
        boolean isStatic() {
            return (node.access & Opcodes.ACC_STATIC) != 0;
        }

        boolean takesExactly(Method wanted) {
            return List.of(Type.getArgumentTypes(node.desc)).equals(List.of(Type.getArgumentTypes(wanted)));
        }

        boolean takes(Method wanted) {
            Type[] parameters = Type.getArgumentTypes(node.desc);
            boolean fits = parameters.length == wanted.getParameterCount();
            for (int i = 0; fits && i < parameters.length; i++) {
                fits = isA(wanted.getParameterTypes()[i], parameters[i]);
            }
            return fits;
        }

        private static boolean isA(Class<?> given, Type parameter) {
            return Type.getType(given).equals(parameter)
                    || Stream.of(given.getInterfaces()).anyMatch(wider -> isA(wider, parameter));
        }
    }
}
