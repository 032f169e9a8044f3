package qilab.grader.similarity;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import qilab.grader.compile.text.Token;

/**
 * Tells the names that a student is free to change from those of the library. It goes by the neighbouring tokens
 * alone, so the code need not compile.
 */
final class OwnNames {
    private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");
    private static final Set<String> PLAIN_TYPES =
            Set.of("boolean", "byte", "char", "short", "int", "long", "float", "double", "void", "var");

    private static final Set<String> AFTER_A_DECLARED_NAME = Set.of("(", ")", ",", ";", ":");

    private final Set<String> types = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final Set<String> methods = new HashSet<>();
    private final Set<String> libraryObjects = new HashSet<>();

    OwnNames(List<List<Token>> files) {
        for (List<Token> file : files) {
            for (int at = 0; at < file.size(); at++) {
                if (declaresType(file, at)) {
                    types.add(text(file, at + 1));
                }
            }
        }
        for (List<Token> file : files) {
            for (int at = 0; at < file.size(); at++) {
                if (isName(file, at)) {
                    note(file, at);
                }
            }
        }
    }

    /** Whether the token is a name that could be replaced throughout without changing the program. */
    boolean includes(List<Token> file, int at) {
        if (!isName(file, at)) {
            return false;
        }
        String name = text(file, at);
        boolean reference = text(file, at - 1).equals(":") && text(file, at - 2).equals(":");
        if (!reference && !text(file, at - 1).equals(".")) {
            return !isLibraryType(name);
        }
        String owner = text(file, at - (reference ? 3 : 2));
        if (isLibraryType(owner)) {
            return false;
        }
        if (reference || text(file, at + 1).equals("(")) {
            return methods.contains(name) && !libraryObjects.contains(owner);
        }
        return !name.equals("length") || owner.equals("this");
    }

    /** Whether the token is the keyword before a new type's name. */
    static boolean declaresType(List<Token> file, int at) {
        return TYPE_KEYWORDS.contains(text(file, at)) && isName(file, at + 1);
    }

    static boolean isName(List<Token> file, int at) {
        return at >= 0 && at < file.size() && file.get(at).isWord() && !SourceVersion.isKeyword(text(file, at));
    }

    static boolean isType(List<Token> file, int at) {
        return isName(file, at) || PLAIN_TYPES.contains(text(file, at));
    }

    /** Empty outside the file. */
    static String text(List<Token> file, int at) {
        return at < 0 || at >= file.size() ? "" : file.get(at).text();
    }

    private void note(List<Token> file, int at) {
        String name = text(file, at);
        String before = text(file, at - 1);
        String after = text(file, at + 1);
        boolean generic = before.equals(">") && !text(file, at - 2).equals("-") && !after.equals(".");
        boolean typed = isName(file, at - 1) || PLAIN_TYPES.contains(before) || before.equals("]") || generic;
        boolean constant = (before.equals("{") || before.equals(",")) && (after.equals(",") || after.equals("}"));
        if ((typed && AFTER_A_DECLARED_NAME.contains(after)) || constant || after.equals("=")) {
            declared.add(name);
        }
        if (typed && after.equals("(")) {
            methods.add(name);
        } else if (generic || (isName(file, at - 1) && isLibraryType(before))) {
            libraryObjects.add(name);
        }
    }

    private boolean isLibraryType(String name) {
        return !name.isEmpty()
                && name.charAt(0) >= 'A'
                && name.charAt(0) <= 'Z'
                && name.chars().anyMatch(Character::isLowerCase)
                && !types.contains(name)
                && !declared.contains(name);
    }
}
