import java.util.List;

/** The student's class. */
interface LegalMoves {
    List<String> legalMoves(String fen);

    String status(String fen);

    long perft(String fen, int depth);
}
