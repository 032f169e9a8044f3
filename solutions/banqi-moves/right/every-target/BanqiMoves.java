import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

// Asks of each of the 32 cells whether the piece may go there, and lists what each rank may take.
public class BanqiMoves {
    private static final String[] PREY = {"012345", "123456", "23456", "3456", "456", "0123456", "06"};

    public static List<Integer> steps(char[][] board, int row, int column) {
        return cells(to -> board[to / 8][to % 8] == Pieces.EMPTY && apart(row, column, to) == 1);
    }

    public static List<Integer> captures(char[][] board, int row, int column) {
        char me = board[row][column];
        return cells(to -> {
            char it = board[to / 8][to % 8];
            if (Pieces.rank(it) < 0 || Pieces.isRed(it) == Pieces.isRed(me)) {
                return false;
            }
            boolean inRange = Pieces.rank(me) == Pieces.CANNON
                    ? (to / 8 == row || to % 8 == column) && piecesInBox(board, row, column, to) == 3
                    : apart(row, column, to) == 1;
            return inRange && PREY[Pieces.rank(me)].contains("" + Pieces.rank(it));
        });
    }

    public static boolean hasLost(char[][] board, boolean red, int piecesLost) {
        int options = 0;
        for (int cell = 0; cell < 32; cell++) {
            char piece = board[cell / 8][cell % 8];
            if (piece == Pieces.FACE_DOWN) {
                options++;
            } else if (piece != Pieces.EMPTY && Pieces.isRed(piece) == red) {
                options += steps(board, cell / 8, cell % 8).size() + captures(board, cell / 8, cell % 8).size();
            }
        }
        return piecesLost > 15 || options == 0;
    }

    public static boolean isDraw(String[] positions) {
        Map<String, Long> seen = Stream.of(positions).collect(Collectors.groupingBy(text -> text, Collectors.counting()));
        return positions.length == 181 || seen.containsValue(3L);
    }

    private static List<Integer> cells(IntPredicate wanted) {
        return IntStream.range(0, 32).filter(wanted).boxed().toList();
    }

    private static int apart(int row, int column, int to) {
        return Math.abs(to / 8 - row) + Math.abs(to % 8 - column);
    }

    private static int piecesInBox(char[][] board, int row, int column, int to) {
        int count = 0;
        for (int r = Math.min(row, to / 8); r <= Math.max(row, to / 8); r++) {
            for (int c = Math.min(column, to % 8); c <= Math.max(column, to % 8); c++) {
                count += board[r][c] == Pieces.EMPTY ? 0 : 1;
            }
        }
        return count;
    }
}
