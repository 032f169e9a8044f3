package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.api.AbstractCheck;
import com.puppycrawl.tools.checkstyle.api.DetailAST;
import com.puppycrawl.tools.checkstyle.api.TokenTypes;
import com.puppycrawl.tools.checkstyle.utils.CheckUtil;

/**
 * A body that starts on a new line has braces. Checkstyle's NeedBraces would also blame a body on its header's line, if
 * that header is wrapped or is an {@code else} with an {@code if} on the line before.
 */
public final class BracedBody extends AbstractCheck {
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
        return new int[] {
            TokenTypes.LITERAL_IF,
            TokenTypes.LITERAL_ELSE,
            TokenTypes.LITERAL_FOR,
            TokenTypes.LITERAL_WHILE,
            TokenTypes.LITERAL_DO
        };
    }

    @Override
    public void visitToken(DetailAST statement) {
        boolean bare = statement.getType() == TokenTypes.LITERAL_ELSE || statement.getType() == TokenTypes.LITERAL_DO;
        DetailAST headerEnd = bare ? statement : statement.findFirstToken(TokenTypes.RPAREN);
        DetailAST body = bare ? statement.getFirstChild() : headerEnd.getNextSibling();
        boolean needsNone = body.getType() == TokenTypes.SLIST
                || body.getType() == TokenTypes.EMPTY_STAT
                || (body.getType() == TokenTypes.LITERAL_IF && statement.getType() == TokenTypes.LITERAL_ELSE);
        if (!needsNone && CheckUtil.getFirstNode(body).getLineNo() > headerEnd.getLineNo()) {
            log(statement, "A body that starts on a new line needs braces.");
        }
    }
}
