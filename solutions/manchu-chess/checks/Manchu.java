import java.util.List;

/** The student's class. */
interface Manchu {
    List<String> legalMoves(String fen);

    String status(String fen);
}
