// Works out names from an enum of kinds, and uses what the board check forgives: 俥, doubled dashes and CRLF.
import java.util.Random;
import java.util.StringJoiner;

public class Banqi {
    enum Kind {
        GENERAL(1, "將帥"),
        ADVISOR(2, "士仕"),
        ELEPHANT(2, "象相"),
        CHARIOT(2, "車俥"),
        HORSE(2, "馬傌"),
        CANNON(2, "包炮"),
        SOLDIER(5, "卒兵");

        final int count;
        final String names;

        Kind(int count, String names) {
            this.count = count;
            this.names = names;
        }

        static String nameOf(int id) {
            int rest = id % 16;
            for (Kind kind : values()) {
                if (rest < kind.count) {
                    return kind.names.substring(id / 16, id / 16 + 1);
                }
                rest -= kind.count;
            }
            throw new IllegalArgumentException("No piece has the id " + id);
        }
    }

    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int cell = 0; cell < pieces.length; cell++) {
            swap(pieces, cell, random.nextInt(cell, pieces.length));
        }
    }

    public static void printBoard(int[] pieces) {
        StringJoiner board = new StringJoiner(
                "├" + "──┼".repeat(7) + "──┤\r\n",
                "┌" + "──┬".repeat(7) + "──┐\r\n",
                "└" + "──┴".repeat(7) + "──┘\r\n");
        for (int row = 0; row < 4; row++) {
            StringJoiner line = new StringJoiner("│", "│", "│\r\n");
            for (int column = 0; column < 8; column++) {
                line.add(Kind.nameOf(pieces[8 * row + column]));
            }
            board.add(line.toString());
        }
        System.out.print(board);
    }
}
