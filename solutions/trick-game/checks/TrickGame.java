/** The student's class. */
interface TrickGame {
    String piecesFor(int players);

    String[] deal(String row, int players);

    int firstLeader(String[] hands);

    boolean isCombination(String play);

    int trickWinner(String[] plays);

    int mostPieces(String[] piles);

    String collect(String pile, String[] plays);

    String[] nextHands(String[] piles);

    int ownerOfAll(String[] piles);
}
