package qilab.grader.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** A made-up answer. As in a real class, a few idioms are everywhere, many are rare, and some methods are everybody's. */
final class GeneratedAnswer {
    private static final int STATEMENTS_IN_A_METHOD = 8;
    private static final Pattern GAP = Pattern.compile("[VEON]");

    /** V is a variable, E an expression, O an operator and N a number. */
    private static final List<String> STATEMENTS = List.of(
            "V = E;",
            "int V = E;",
            "for (int i = 0; i < V.length; i++) { V[i] = E; }",
            "if (E > E) { return E; }",
            "V[V] = V[E];",
            "System.out.println(\"step N: \" + E);",
            "while (V < E) { V++; }",
            "if (V == null || V.size() != N) { V.add(E); } else { V--; }",
            "V O= E;");

    private static final List<String> EXPRESSIONS =
            List.of("V", "V O N", "V[V]", "E O E", "V.length", "Math.max(E, N)", "random.nextInt(V O N)", "(E) O V");

    private final String names;
    private Random random = new Random(0);

    private GeneratedAnswer(String names) {
        this.names = names;
    }

    /** @param disguised whether to give the seed's answer with other names, layout and order, and with comments */
    static String of(int seed, int methods, boolean disguised) {
        GeneratedAnswer answer = new GeneratedAnswer(disguised ? "my" : "x");
        List<String> all = new ArrayList<>();
        for (int method = 0; method < methods; method++) {
            all.add(answer.method(method % 4 == 3 ? -1 : seed, method));
        }
        if (disguised) {
            Collections.reverse(all);
        }
        String code = "class Answer {\n" + String.join("\n", all) + "}\n";
        return disguised ? code.replace(";\n", " ; // mine\n\n") : code;
    }

    private String method(int author, int number) {
        random = new Random(new Random(1000L * author + number).nextLong());
        StringBuilder code = new StringBuilder("  int " + names + "Step" + number + "() {\n");
        for (int statement = 0; statement < STATEMENTS_IN_A_METHOD; statement++) {
            code.append("    ")
                    .append(fill(STATEMENTS.get(mostlySmall(STATEMENTS.size()))))
                    .append('\n');
        }
        return code + "  }\n";
    }

    private String fill(String template) {
        return GAP.matcher(template).replaceAll(gap -> switch (gap.group()) {
            case "V" -> names + mostlySmall(6);
            case "E" -> fill(EXPRESSIONS.get(mostlySmall(EXPRESSIONS.size())));
            case "O" -> String.valueOf("+-*/%".charAt(mostlySmall(5)));
            default -> String.valueOf(mostlySmall(1 + mostlySmall(64)));
        });
    }

    private int mostlySmall(int bound) {
        return Math.min(random.nextInt(bound), random.nextInt(bound));
    }
}
