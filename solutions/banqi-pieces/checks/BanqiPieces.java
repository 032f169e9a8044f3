/** The student's class. */
interface BanqiPieces {
    boolean isRed(int id);

    int rank(int id);

    String name(int id);

    int[][] layOut(int[] pieces);

    boolean flip(int[][] board, int row, int column);

    String colourToMove(int firstFlipped, int turnsPlayed);

    void printBoard(int[][] board);
}
