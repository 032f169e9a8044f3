import java.util.List;
import java.util.Map;

/** The student's class. */
interface ThreeKingdoms {
    List<String> links(String point);

    List<String> reach(Map<String, String> board, String from);

    boolean generalsFace(Map<String, String> board);

    List<String> legalMoves(Map<String, String> board, int player);

    void play(Map<String, String> board, String from, String to, boolean inherit);

    int nextPlayer(Map<String, String> board, int mover);

    int winner(Map<String, String> board);
}
