package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.api.AbstractCheck;
import com.puppycrawl.tools.checkstyle.api.DetailAST;
import com.puppycrawl.tools.checkstyle.api.TokenTypes;
import com.puppycrawl.tools.checkstyle.utils.CheckUtil;
import com.puppycrawl.tools.checkstyle.utils.CommonUtil;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The statements of a block line up, further in than the line that opens it. Checkstyle's Indentation wants one width
 * and one place for braces. This takes any, and tabs of any usual width.
 */
public final class SteadyIndentation extends AbstractCheck {
    private static final Set<Integer> NO_STATEMENT =
            Set.of(TokenTypes.RCURLY, TokenTypes.SEMI, TokenTypes.COMMA, TokenTypes.LABELED_STAT);

    /** Where these open says nothing about how far in their statements belong. */
    private static final Set<Integer> FREELY_PLACED =
            Set.of(TokenTypes.LAMBDA, TokenTypes.CASE_GROUP, TokenTypes.SLIST);

    @Override
    public int[] getDefaultTokens() {
        return getRequiredTokens();
    }

    @Override
    public int[] getAcceptableTokens() {
        return getRequiredTokens();
    }

    @Override
    public int[] getRequiredTokens() {
        return new int[] {TokenTypes.SLIST};
    }

    @Override
    public void visitToken(DetailAST block) {
        List<DetailAST> starts = new ArrayList<>();
        for (DetailAST child = block.getFirstChild(); child != null; child = child.getNextSibling()) {
            DetailAST start = CheckUtil.getFirstNode(child);
            if (!NO_STATEMENT.contains(child.getType())
                    && start.getColumnNo() == margin(start).length()) {
                starts.add(start);
            }
        }
        Stream.of(4, 8, 2)
                .map(tab -> outOfLine(block, starts, tab))
                .min(Comparator.comparingInt(List::size))
                .orElseThrow()
                .forEach(start -> log(start, "This line is not indented like the rest of its block."));
    }

    private List<DetailAST> outOfLine(DetailAST block, List<DetailAST> starts, int tab) {
        int outer = FREELY_PLACED.contains(block.getParent().getType()) ? -1 : width(opening(block.getParent()), tab);
        Map<Integer, Integer> votes = new LinkedHashMap<>();
        starts.stream()
                .map(start -> width(start, tab))
                .filter(width -> width > outer)
                .forEach(width -> votes.merge(width, 1, Integer::sum));
        int usual = votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(-1);
        return starts.stream().filter(start -> width(start, tab) != usual).toList();
    }

    /** A catch or an else may follow a wrapped line, so the whole statement's first line counts. */
    private static DetailAST opening(DetailAST owner) {
        DetailAST statement = owner;
        while (statement.getType() == TokenTypes.LITERAL_ELSE
                || statement.getType() == TokenTypes.LITERAL_CATCH
                || statement.getType() == TokenTypes.LITERAL_FINALLY
                || (statement.getType() == TokenTypes.LITERAL_IF
                        && statement.getParent().getType() == TokenTypes.LITERAL_ELSE)) {
            statement = statement.getParent();
        }
        return CheckUtil.getFirstNode(statement);
    }

    private int width(DetailAST token, int tab) {
        String margin = margin(token);
        return CommonUtil.lengthExpandedTabs(margin, margin.length(), tab);
    }

    private String margin(DetailAST token) {
        String line = getLine(token.getLineNo() - 1);
        return line.substring(0, CommonUtil.indexOfNonWhitespace(line));
    }
}
