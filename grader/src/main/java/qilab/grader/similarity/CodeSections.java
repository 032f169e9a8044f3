package qilab.grader.similarity;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import qilab.grader.compile.text.Token;

/** Cuts a file into the parts whose order means nothing: each field, and each method's body. */
final class CodeSections {
    private static final Set<String> NEVER_IN_A_HEADING = Set.of("=", "new", "-", ":", "case");

    private CodeSections() {}

    private enum Block {
        TYPE,
        METHOD,
        STATEMENTS
    }

    /**
     * The headings of types and methods are left out. One ends a part wherever it stands, so a missing brace does little
     * harm.
     */
    static List<List<Token>> of(List<Token> file) {
        List<List<Token>> sections = new ArrayList<>();
        Deque<Block> open = new ArrayDeque<>();
        int section = 0;
        int statement = 0;
        for (int at = 0; at < file.size(); at++) {
            Token token = file.get(at);
            if (token.is("{")) {
                open.push(opened(file.subList(statement, at)));
                if (open.peek() != Block.STATEMENTS) {
                    sections.add(file.subList(section, statement));
                    section = at + 1;
                }
                statement = at + 1;
            } else if (token.is("}") || token.is(";")) {
                boolean endsBody = token.is("}") && open.poll() != Block.STATEMENTS;
                if (endsBody || open.peek() == Block.TYPE) {
                    sections.add(file.subList(section, at + 1));
                    section = at + 1;
                }
                statement = at + 1;
            }
        }
        sections.add(file.subList(section, file.size()));
        return sections;
    }

    private static Block opened(List<Token> heading) {
        for (int at = 0; at < heading.size(); at++) {
            if (OwnNames.declaresType(heading, at)) {
                return Block.TYPE;
            }
            if (NEVER_IN_A_HEADING.contains(heading.get(at).text())) {
                break;
            }
            String beforeName = OwnNames.text(heading, at - 2);
            if (heading.get(at).is("(") && !beforeName.equals("@")) {
                return OwnNames.isName(heading, at - 1) && !beforeName.equals(".") ? Block.METHOD : Block.STATEMENTS;
            }
        }
        return Block.STATEMENTS;
    }
}
