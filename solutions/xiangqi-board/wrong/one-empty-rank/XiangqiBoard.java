import java.util.Arrays;

/** Uses one array for all the empty ranks. */
public class XiangqiBoard {
    public static boolean inPalace(int rank, int file, boolean red) {
        return file >= 3 && file <= 5 && (red ? rank <= 2 : rank >= 7);
    }

    public static boolean acrossRiver(int rank, boolean red) {
        return red ? rank >= 5 : rank <= 4;
    }

    public static char[][] setUp() {
        return fromFen("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1");
    }

    public static char[][] fromFen(String fen) {
        String[] rows = fen.split(" ")[0].split("/");
        char[][] board = new char[10][];
        char[] empty = ".........".toCharArray();
        for (int rank = 0; rank < 10; rank++) {
            board[rank] = rows[9 - rank].equals("9") ? empty : empty.clone();
            int file = 0;
            for (char c : rows[9 - rank].toCharArray()) {
                if (Character.isDigit(c)) {
                    file += c - '0';
                } else {
                    board[rank][file] = c;
                    file++;
                }
            }
        }
        return board;
    }

    public static String toFen(char[][] board, boolean redToMove) {
        String[] rows = new String[10];
        for (int rank = 0; rank < 10; rank++) {
            rows[9 - rank] = row(board[rank]);
        }
        return String.join("/", rows) + (redToMove ? " w" : " b") + " - - 0 1";
    }

    private static String row(char[] points) {
        StringBuilder row = new StringBuilder();
        int empty = 0;
        for (char point : points) {
            if (point == '.') {
                empty++;
            } else {
                row.append(run(empty)).append(point);
                empty = 0;
            }
        }
        return row + run(empty);
    }

    private static String run(int empty) {
        return empty == 0 ? "" : String.valueOf(empty);
    }

    public static void print(char[][] board) {
        for (int rank = 9; rank >= 0; rank--) {
            System.out.print(rank);
            for (char point : board[rank]) {
                System.out.print(" " + point);
            }
            System.out.println();
            if (rank == 5) {
                System.out.println("  ~~~~~~~~~~~~~~~~~");
            }
        }
        System.out.println("  a b c d e f g h i");
    }
}
