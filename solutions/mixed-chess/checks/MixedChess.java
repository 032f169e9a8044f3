import java.util.Random;

/** The student's class. */
interface MixedChess {
    char[][] place(String pieces);

    boolean isAttacked(char[][] board, boolean red);

    String deal(Random random);

    String firstMover(char[][] board, String redHand, String blackHand);
}
