import java.util.List;

/** Given code: the rules for one ordinary move. 已提供的程式：普通一步棋的規則。 */
public final class LegalKit {
    private LegalKit() {}

    /** A new list of one side's legal moves. 某一方所有合法的著法。 */
    public static List<String> legalMoves(char[][] board, boolean red) {
        List<String> moves = XiangqiKit.moves(board, red);
        moves.removeIf(move -> {
            char[][] next = after(board, move);
            return inCheck(next, red) || generalsFace(next);
        });
        return moves;
    }

    /** Whether this side's general is attacked. 這一方是否正被將軍。 */
    public static boolean inCheck(char[][] board, boolean red) {
        int general = find(board, red ? 'K' : 'k');
        for (int point = 0; point < 90; point++) {
            if (XiangqiKit.canMove(board, point / 9, point % 9, general / 9, general % 9)) {
                return true;
            }
        }
        return false;
    }

    /** A new board on which the move has been made. 走完這一步之後的新棋盤，原來的棋盤不變。 */
    public static char[][] after(char[][] board, String move) {
        char[][] next = new char[10][];
        for (int rank = 0; rank < 10; rank++) {
            next[rank] = board[rank].clone();
        }
        next[XiangqiKit.toRank(move)][XiangqiKit.toFile(move)] = mover(board, move);
        next[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)] = '.';
        return next;
    }

    /** The letter of the piece that would make the move. 走這一步的是哪一顆棋子。 */
    public static char mover(char[][] board, String move) {
        return board[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)];
    }

    private static boolean generalsFace(char[][] board) {
        int point = find(board, 'K') + 9;
        while (point < 81 && board[point / 9][point % 9] == '.') {
            point += 9;
        }
        return board[point / 9][point % 9] == 'k';
    }

    private static int find(char[][] board, char general) {
        for (int point = 0; point < 90; point++) {
            if (board[point / 9][point % 9] == general) {
                return point;
            }
        }
        throw new IllegalArgumentException("The board has no " + general + ". Did a step capture the general?");
    }
}
