package qilab.grader.games;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Calls the xiangqi exercises' own answers through interfaces, and makes moves on their boards. */
final class XiangqiAnswer {
    /** Tests run in their module's folder. */
    static final Path COURSE = Path.of("").toAbsolutePath().resolve("..").normalize();

    private XiangqiAnswer() {}

    static <T> T reference(Class<T> type, String exercise, Path scratch) {
        return as(type, CompiledAnswer.reference(exercise, scratch));
    }

    /** @param type lists static methods of the exercise's class */
    static <T> T as(Class<T> type, CompiledAnswer answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        answer.invoke(method.getName(), arguments == null ? new Object[0] : arguments)));
    }

    /** A new board, indexed by rank and file, on which a move such as {@code h2e2} has been made. */
    static char[][] after(char[][] board, String move) {
        char[][] next = Stream.of(board).map(char[]::clone).toArray(char[][]::new);
        next[move.charAt(3) - '0'][move.charAt(2) - 'a'] = mover(board, move);
        next[move.charAt(1) - '0'][move.charAt(0) - 'a'] = '.';
        return next;
    }

    static char mover(char[][] board, String move) {
        return board[move.charAt(1) - '0'][move.charAt(0) - 'a'];
    }

    interface XiangqiBoard {
        char[][] setUp();

        char[][] fromFen(String fen);

        String toFen(char[][] board, boolean redToMove);
    }

    interface LegalMoves {
        List<String> legalMoves(String fen);

        String status(String fen);

        long perft(String fen, int depth);
    }
}
