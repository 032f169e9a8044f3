/** The student's class. */
interface XiangqiBoard {
    boolean inPalace(int rank, int file, boolean red);

    boolean acrossRiver(int rank, boolean red);

    char[][] setUp();

    char[][] fromFen(String fen);

    String toFen(char[][] board, boolean redToMove);

    void print(char[][] board);
}
