import java.util.ArrayList;
import java.util.List;

/** Tries every step of the general, also out of its palace. */
public class Notation {
    private static final String LETTERS = "KABNRCPkabnrcp";
    private static final String WXF = "KAEHRCPKAEHRCP";
    private static final String NAMES = "帥仕相馬車炮兵將士象馬車炮卒";
    private static final String NUMERALS = "一二三四五六七八九";
    private static final String DIGITS = "123456789";

    public static String toChinese(String fen, String move) {
        char[][] board = XiangqiKit.board(fen);
        char piece = mover(board, move);
        String name = translate("" + piece, LETTERS, NAMES);
        String rest = translate(plain(board, move).substring(1), "+-=", "進退平");
        if (Character.isUpperCase(piece)) {
            rest = translate(rest, DIGITS, NUMERALS);
        }
        List<String> tandem = tandem(board, piece);
        int place = tandem.indexOf(move.substring(0, 2));
        if (place < 0) {
            return name + rest;
        }
        String places = tandem.size() == 2 ? "前後" : tandem.size() == 3 ? "前中後" : NUMERALS;
        return places.charAt(place) + name + rest.substring(1);
    }

    public static String toWxf(String fen, String move) {
        char[][] board = XiangqiKit.board(fen);
        String plain = plain(board, move);
        List<String> tandem = tandem(board, mover(board, move));
        boolean pair = tandem.size() == 2;
        tandem.removeIf(point -> point.charAt(0) != move.charAt(0));
        int place = tandem.indexOf(move.substring(0, 2));
        if (place < 0) {
            return plain;
        }
        return pair ? "" + plain.charAt(0) + "+-".charAt(place) + plain.substring(2) : (place + 1) + plain.substring(1);
    }

    public static String parse(String fen, String text) {
        char[][] board = XiangqiKit.board(fen);
        String wanted = unified(text);
        List<String> fitting = new ArrayList<>();
        List<String> moves = XiangqiKit.moves(board, XiangqiKit.redToMove(fen));
        char general = XiangqiKit.redToMove(fen) ? 'K' : 'k';
        for (int point = 0; point < 90; point++) {
            if (board[point / 9][point % 9] == general) {
                for (String move : XiangqiKit.movesAs(general == 'K' ? 'R' : 'r', board, point / 9, point % 9)) {
                    int steps = Math.abs(move.charAt(0) - move.charAt(2)) + Math.abs(move.charAt(1) - move.charAt(3));
                    if (steps == 1 && !moves.contains(move)) {
                        moves.add(move);
                    }
                }
            }
        }
        for (String move : moves) {
            if (List.of(unified(toChinese(fen, move)), toWxf(fen, move), plain(board, move))
                    .contains(wanted)) {
                fitting.add(move);
            }
        }
        if (fitting.size() != 1) {
            throw new IllegalArgumentException(text + " fits " + fitting.size() + " moves");
        }
        return fitting.get(0);
    }

    private static String plain(char[][] board, String move) {
        char piece = mover(board, move);
        boolean red = Character.isUpperCase(piece);
        int from = XiangqiKit.fromFile(move);
        int to = XiangqiKit.toFile(move);
        int forward = (XiangqiKit.toRank(move) - XiangqiKit.fromRank(move)) * (red ? 1 : -1);
        char direction = forward > 0 ? '+' : forward < 0 ? '-' : '=';
        int number = from == to ? Math.abs(forward) : fileNumber(to, red);
        return translate("" + piece, LETTERS, WXF) + fileNumber(from, red) + direction + number;
    }

    private static int fileNumber(int file, boolean red) {
        return red ? 9 - file : file + 1;
    }

    private static List<String> tandem(char[][] board, char piece) {
        boolean red = Character.isUpperCase(piece);
        List<String> points = new ArrayList<>();
        for (int number = 1; number <= 9; number++) {
            int file = red ? 9 - number : number - 1;
            List<String> onFile = new ArrayList<>();
            for (int fromFront = 0; fromFront <= 9; fromFront++) {
                int rank = red ? 9 - fromFront : fromFront;
                if (board[rank][file] == piece) {
                    onFile.add("" + (char) ('a' + file) + rank);
                }
            }
            if (onFile.size() > 1 && !"AaBb".contains("" + piece)) {
                points.addAll(onFile);
            }
        }
        return points;
    }

    private static String unified(String text) {
        String pieces = translate(text, NAMES + "俥硨傌砲包", WXF + "RRHCC");
        return translate(pieces, NUMERALS + "１２３４５６７８９" + "進退平.", DIGITS + DIGITS + "+-==");
    }

    private static String translate(String text, String from, String to) {
        StringBuilder result = new StringBuilder();
        for (char c : text.toCharArray()) {
            result.append(from.indexOf(c) < 0 ? c : to.charAt(from.indexOf(c)));
        }
        return result.toString();
    }

    private static char mover(char[][] board, String move) {
        return board[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)];
    }
}
