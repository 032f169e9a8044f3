import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

// Asks about facing generals only after a move that captures nothing.
public class ThreeKingdoms {

    public static List<String> links(String point) {
        int kingdom = Sanguo.kingdom(point);
        int file = Sanguo.file(point);
        List<String> links = new ArrayList<>();
        if (Sanguo.rank(point) == 4 && file <= 5) {
            links.add(Sanguo.point((kingdom + 1) % 3, 10 - file, 4));
        }
        if (Sanguo.rank(point) == 4 && file >= 5) {
            links.add(Sanguo.point((kingdom + 2) % 3, 10 - file, 4));
        }
        return links;
    }

    private static List<String> line(String from, int fileStep, int rankStep) {
        List<String> line = new ArrayList<>();
        int file = Sanguo.file(from) + fileStep;
        int rank = Sanguo.rank(from) + rankStep;
        while (file >= 1 && file <= 9 && rank >= 0 && rank <= 4) {
            line.add(Sanguo.point(Sanguo.kingdom(from), file, rank));
            file += fileStep;
            rank += rankStep;
        }
        return line;
    }

    private static List<List<String>> overRiver(String from) {
        List<List<String>> lines = new ArrayList<>();
        for (String bank : links(Sanguo.point(Sanguo.kingdom(from), Sanguo.file(from), 4))) {
            List<String> line = line(from, 0, 1);
            line.add(bank);
            line.addAll(line(bank, 0, -1));
            lines.add(line);
        }
        return lines;
    }

    private static List<List<String>> alongFile(String from) {
        return both(overRiver(from), List.of(line(from, 0, -1)));
    }

    private static List<List<String>> alongRank(String from) {
        return List.of(line(from, -1, 0), line(from, 1, 0));
    }

    private static List<List<String>> straight(String from) {
        return both(alongFile(from), alongRank(from));
    }

    private static List<List<String>> diagonal(String from) {
        return List.of(line(from, -1, -1), line(from, -1, 1), line(from, 1, -1), line(from, 1, 1));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }


    public static List<String> reach(Map<String, String> board, String from) {
        String piece = board.get(from);
        boolean atHome = Sanguo.kingdom(from) == Sanguo.home(piece);
        List<String> points =
                switch (Sanguo.kind(piece)) {
                    case 'R' -> slides(board, from, 0);
                    case 'C' -> slides(board, from, 1);
                    case 'N' -> horse(board, from);
                    case 'P' ->
                        firstSteps(atHome ? overRiver(from) : both(alongRank(from), List.of(line(from, 0, -1))));
                    case 'B' -> secondSteps(board, diagonal(from));
                    case 'A' -> inPalace(firstSteps(diagonal(from)));
                    default -> inPalace(firstSteps(straight(from)));
                };
        points.removeIf(to -> board.containsKey(to) && Sanguo.commander(board.get(to)) == Sanguo.commander(piece));
        return points;
    }

    private static List<String> slides(Map<String, String> board, String from, int screens) {
        List<String> points = new ArrayList<>();
        for (List<String> line : straight(from)) {
            int passed = 0;
            for (String point : line) {
                boolean taken = board.containsKey(point);
                if (passed == (taken ? screens : 0)) {
                    points.add(point);
                }
                if (taken) {
                    passed++;
                }
            }
        }
        return points;
    }

    private static List<String> horse(Map<String, String> board, String from) {
        List<String> points = new ArrayList<>();
        for (String corner : secondSteps(board, alongFile(from))) {
            points.addAll(firstSteps(alongRank(corner)));
        }
        for (String corner : secondSteps(board, alongRank(from))) {
            points.addAll(firstSteps(alongFile(corner)));
        }
        return points;
    }

    private static List<String> firstSteps(List<List<String>> lines) {
        List<String> points = new ArrayList<>();
        for (List<String> line : lines) {
            if (!line.isEmpty()) {
                points.add(line.get(0));
            }
        }
        return points;
    }

    private static List<String> secondSteps(Map<String, String> board, List<List<String>> lines) {
        List<String> points = new ArrayList<>();
        for (List<String> line : lines) {
            if (line.size() >= 2 && !board.containsKey(line.get(0))) {
                points.add(line.get(1));
            }
        }
        return points;
    }

    private static List<String> inPalace(List<String> points) {
        points.removeIf(point -> Sanguo.file(point) < 4 || Sanguo.file(point) > 6 || Sanguo.rank(point) > 2);
        return points;
    }


    public static boolean generalsFace(Map<String, String> board) {
        List<String> generals = generals(board);
        for (String general : generals) {
            if (slides(board, general, 0).stream().anyMatch(generals::contains)) {
                return true;
            }
        }
        return false;
    }

    public static List<String> legalMoves(Map<String, String> board, int player) {
        List<String> moves = new ArrayList<>();
        for (String from : board.keySet()) {
            if (Sanguo.commander(board.get(from)) != player) {
                continue;
            }
            for (String to : reach(board, from)) {
                Map<String, String> after = new HashMap<>(board);
                play(after, from, to, false);
                if (board.containsKey(to) || !generalsFace(after)) {
                    moves.add(from + "-" + to);
                }
            }
        }
        return moves;
    }

    public static void play(Map<String, String> board, String from, String to, boolean inherit) {
        String piece = board.remove(from);
        String captured = board.put(to, piece);
        if (captured == null || Sanguo.kind(captured) != 'K') {
            return;
        }
        int fallen = Sanguo.commander(captured);
        int captor = Sanguo.commander(piece);
        if (inherit) {
            board.replaceAll((point, other) -> Sanguo.commander(other) == fallen
                    ? Sanguo.piece(Sanguo.kind(other), Sanguo.home(other), captor)
                    : other);
        } else {
            removeArmy(board, fallen);
        }
    }

    public static int nextPlayer(Map<String, String> board, int mover) {
        int player = (mover + 1) % 3;
        while (player != mover && legalMoves(board, player).isEmpty()) {
            removeArmy(board, player);
            player = (player + 1) % 3;
        }
        return player;
    }

    public static int winner(Map<String, String> board) {
        List<String> generals = generals(board);
        return generals.size() == 1 ? Sanguo.kingdom(generals.get(0)) : -1;
    }

    private static void removeArmy(Map<String, String> board, int player) {
        board.values().removeIf(piece -> Sanguo.commander(piece) == player);
    }

    private static List<String> generals(Map<String, String> board) {
        return board.keySet().stream()
                .filter(point -> Sanguo.kind(board.get(point)) == 'K')
                .toList();
    }
}
