import java.util.List;
import java.util.stream.IntStream;

/** Turns the board so that the mover always sits at the bottom, and reads a text symbol by symbol. */
public class Notation {
    /** Squares are numbered by the mover: 10 × file number + distance from the enemy's back rank. */
    record Described(boolean red, int kind, int file, int way, int number, int place, int of, int placeOnFile) {
        static Described of(char[][] board, String move) {
            char piece = board[move.charAt(1) - '0'][move.charAt(0) - 'a'];
            boolean red = piece < 'a';
            int from = square(red, move.charAt(0) - 'a', move.charAt(1) - '0');
            int to = square(red, move.charAt(2) - 'a', move.charAt(3) - '0');
            int kind = "abknrcp".indexOf(Character.toLowerCase(piece));
            int[] alike = IntStream.range(0, 90)
                    .filter(p -> kind > 1 && board[p / 9][p % 9] == piece)
                    .map(p -> square(red, p % 9, p / 9))
                    .sorted()
                    .toArray();
            int place = -1, of = 0, placeOnFile = 1;
            for (int i = 0; i < alike.length; i++) {
                int column = alike[i] / 10;
                if (i > 0 && alike[i - 1] / 10 == column || i + 1 < alike.length && alike[i + 1] / 10 == column) {
                    if (alike[i] == from) place = of;
                    if (column == from / 10 && alike[i] < from) placeOnFile++;
                    of++;
                }
            }
            int number = from / 10 == to / 10 ? Math.abs(from - to) : to / 10;
            return new Described(red, kind, from / 10, 1 + Integer.compare(to % 10, from % 10), number, place, of, placeOnFile);
        }

        static int square(boolean red, int file, int rank) {
            return red ? 10 * (9 - file) + 9 - rank : 10 * (file + 1) + rank;
        }

        char mark() {
            return new String[] {"前後", "前中後", "一二三四", "一二三四五"}[of - 2].charAt(place);
        }

        boolean isPiece(char c) {
            return new String[] {"A仕士", "E相象", "K帥將", "H馬傌", "R車俥硨", "C炮砲包", "P兵卒"}[kind].indexOf(c) >= 0;
        }

        boolean fits(String text) {
            if (text.length() != 4 || value(text.charAt(3)) != number) return false;
            if (new String[] {"進+", "平=.", "退-"}[way].indexOf(text.charAt(2)) < 0) return false;
            char a = text.charAt(0), b = text.charAt(1);
            if (isPiece(a) && value(b) == file) return true;
            if (place < 0) return false;
            return a == mark() && isPiece(b)
                    || (of == 2 ? isPiece(a) && b == "+-".charAt(place) : value(a) == placeOnFile && value(b) == file);
        }
    }

    static int value(char c) {
        return Character.isDigit(c) ? Character.digit(c, 10) : "零一二三四五六七八九".indexOf(c);
    }

    public static String toChinese(String fen, String move) {
        Described d = Described.of(XiangqiKit.board(fen), move);
        String numerals = d.red ? "零一二三四五六七八九" : "0123456789";
        char name = (d.red ? "仕相帥馬車炮兵" : "士象將馬車炮卒").charAt(d.kind);
        String who = d.place < 0 ? "" + name + numerals.charAt(d.file) : "" + d.mark() + name;
        return who + "進平退".charAt(d.way) + numerals.charAt(d.number);
    }

    public static String toWxf(String fen, String move) {
        Described d = Described.of(XiangqiKit.board(fen), move);
        String letter = "" + "AEKHRCP".charAt(d.kind);
        String who = d.place < 0 ? letter + d.file : d.of == 2 ? letter + "+-".charAt(d.place) : "" + d.placeOnFile + d.file;
        return who + "+=-".charAt(d.way) + d.number;
    }

    public static String parse(String fen, String text) {
        char[][] board = XiangqiKit.board(fen);
        List<String> found = XiangqiKit.moves(board, XiangqiKit.redToMove(fen)).stream()
                .filter(move -> Described.of(board, move).fits(text))
                .toList();
        if (found.size() == 1) return found.get(0);
        throw new IllegalArgumentException("Cannot read " + text);
    }
}
