import java.util.List;

/** The student's class. */
interface FiveTigers {
    List<String> turns(String fen);

    String whoseTurn(String played, boolean redStarts);
}
