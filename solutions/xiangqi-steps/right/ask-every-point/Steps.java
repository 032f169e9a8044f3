import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Asks about all 90 points, and knows the advisor's and the elephant's points by heart. */
public class Steps {
    public static List<String> generalMoves(char[][] b, int y, int x) {
        Set<Integer> ranks = b[y][x] == 'K' ? Set.of(0, 1, 2) : Set.of(7, 8, 9);
        return where(b, y, x, (r, f) -> Math.abs(r - y) + Math.abs(f - x) == 1 && ranks.contains(r) && f / 3 == 1);
    }

    public static List<String> advisorMoves(char[][] b, int y, int x) {
        int centre = b[y][x] == 'A' ? 1 : 8;
        return where(b, y, x, (r, f) -> x == 4 ? Math.abs(r - y) == 1 && Math.abs(f - 4) == 1 : r == centre && f == 4);
    }

    public static List<String> elephantMoves(char[][] b, int y, int x) {
        return where(b, y, x, (r, f) ->
                Math.abs(r - y) == 2 && Math.abs(f - x) == 2 && r / 5 == y / 5 && b[(r + y) / 2][(f + x) / 2] == '.');
    }

    public static List<String> horseMoves(char[][] b, int y, int x) {
        return where(b, y, x, (r, f) -> Math.abs((r - y) * (f - x)) == 2
                && (Math.abs(r - y) == 2 ? b[(r + y) / 2][x] : b[y][(f + x) / 2]) == '.');
    }

    public static List<String> soldierMoves(char[][] b, int y, int x) {
        int ahead = b[y][x] == 'P' ? y + 1 : y - 1;
        boolean across = b[y][x] == 'P' ? y > 4 : y < 5;
        return where(b, y, x, (r, f) -> r == ahead && f == x || across && r == y && Math.abs(f - x) == 1);
    }

    private static List<String> where(char[][] b, int y, int x, BiPredicate<Integer, Integer> rule) {
        String friends = b[y][x] < 'a' ? "KABNRCP" : "kabnrcp";
        return IntStream.range(0, 90)
                .filter(p -> rule.test(p / 9, p % 9) && friends.indexOf(b[p / 9][p % 9]) < 0)
                .mapToObj(p -> BoardKit.move(y, x, p / 9, p % 9))
                .toList();
    }
}
