import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes R, N and C in place of M, and treats the three results as ordinary xiangqi. */
public class Manchu {
    public static List<String> legalMoves(String fen) {
        boolean red = XiangqiKit.redToMove(fen);
        return disguises(fen)
                .flatMap(board -> XiangqiKit.moves(board, red).stream())
                .distinct()
                .filter(move -> disguises(fen).map(board -> play(board, move)).noneMatch(board -> threatened(board, red)))
                .sorted()
                .toList();
    }

    public static String status(String fen) {
        boolean check = disguises(fen).anyMatch(board -> threatened(board, XiangqiKit.redToMove(fen)));
        return legalMoves(fen).isEmpty() ? "lost" : check ? "check" : "play";
    }

    static Stream<char[][]> disguises(String fen) {
        return Stream.of('R', 'N', 'C').map(letter -> XiangqiKit.board(fen.replace('M', letter)));
    }

    static char[][] play(char[][] board, String m) {
        board[m.charAt(3) - '0'][m.charAt(2) - 'a'] = board[m.charAt(1) - '0'][m.charAt(0) - 'a'];
        board[m.charAt(1) - '0'][m.charAt(0) - 'a'] = '.';
        return board;
    }

    /** The other general is turned into a chariot, which attacks along an open file. */
    static boolean threatened(char[][] board, boolean red) {
        String points = String.join("", Arrays.stream(board).map(String::new).toList());
        int mine = points.indexOf(red ? 'K' : 'k');
        int theirs = points.indexOf(red ? 'k' : 'K');
        board[theirs / 9][theirs % 9] = red ? 'r' : 'R';
        return IntStream.range(0, 90).anyMatch(p -> XiangqiKit.canMove(board, p / 9, p % 9, mine / 9, mine % 9));
    }
}
