import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The checks' own rules of xiangqi, with Manchu chess's piece M. They say why a move is forbidden. */
final class XiangqiRules {
    private static final Pattern MOVE = Pattern.compile("[a-i][0-9][a-i][0-9]");

    private XiangqiRules() {}

    static boolean isMove(String text) {
        return MOVE.matcher(text).matches();
    }

    /** Judges any text as a move of the side to move. */
    static XiangqiRule ofMove(XiangqiPosition position, String move) {
        if (!isMove(move)) {
            return XiangqiRule.MALFORMED;
        }
        int from = XiangqiPosition.point(move);
        return position.holds(from, position.redToMove())
                ? position.tries().getOrDefault(move, ofPiece(position, from, XiangqiPosition.target(move)))
                : XiangqiRule.NOT_MINE;
    }

    /** Judges one move of the side to move, without working out all the others. */
    static boolean isLegal(XiangqiPosition position, String move) {
        int from = XiangqiPosition.point(move);
        return position.holds(from, position.redToMove())
                && ofPiece(position, from, XiangqiPosition.target(move)) == XiangqiRule.ALLOWED
                && position.moved(move).passed().isSound();
    }

    /** Judges a move by its piece's own rules, without a thought for the general. */
    static XiangqiRule ofPiece(XiangqiPosition position, int from, int to) {
        XiangqiRule way = from == to ? XiangqiRule.SHAPE : way(position.kind(from), position, from, to);
        return way == XiangqiRule.ALLOWED && position.holds(to, position.holds(from, true)) ? XiangqiRule.FRIEND : way;
    }

    static Map<String, XiangqiRule> tries(XiangqiPosition position) {
        Map<String, XiangqiRule> tries = new TreeMap<>();
        boolean checked = inCheck(position);
        for (int from = 0; from < XiangqiPosition.POINTS; from++) {
            for (int to = 0; to < XiangqiPosition.POINTS && position.holds(from, position.redToMove()); to++) {
                if (ofPiece(position, from, to) == XiangqiRule.ALLOWED) {
                    String move = XiangqiPosition.name(from).concat(XiangqiPosition.name(to));
                    tries.put(move, safety(position.moved(move), to, checked));
                }
            }
        }
        return Collections.unmodifiableMap(tries);
    }

    static String status(XiangqiPosition position) {
        return !position.tries().containsValue(XiangqiRule.ALLOWED) ? "lost" : inCheck(position) ? "check" : "play";
    }

    static boolean inCheck(XiangqiPosition position) {
        return attacker(position) >= 0;
    }

    /** The point of a piece that attacks the general of the side to move, or -1. */
    static int attacker(XiangqiPosition position) {
        int general = position.find(position.redToMove() ? 'K' : 'k');
        for (int from = 0; from < XiangqiPosition.POINTS; from++) {
            if (position.holds(from, !position.redToMove())
                    && ofPiece(position, from, general) == XiangqiRule.ALLOWED) {
                return from;
            }
        }
        return -1;
    }

    static boolean generalsShareAFile(XiangqiPosition position) {
        return position.find('K') % 9 == position.find('k') % 9;
    }

    static boolean generalsFace(XiangqiPosition position) {
        return generalsShareAFile(position) && between(position, position.find('K'), position.find('k')) == 0;
    }

    static boolean hasGenerals(XiangqiPosition position) {
        return position.find('K') >= 0 && position.find('k') >= 0;
    }

    static boolean inPalace(int point, boolean red) {
        return Math.abs(point % 9 - 4) <= 1 && Math.abs(point / 9 - (red ? 1 : 8)) <= 1;
    }

    static boolean isAcross(int point, boolean red) {
        return (point >= 45) == red;
    }

    /** How many pieces stand between two points of one rank or file. */
    static int between(XiangqiPosition position, int from, int to) {
        int step = from % 9 == to % 9 ? 9 : 1;
        int count = 0;
        for (int point = Math.min(from, to) + step; point < Math.max(from, to); point += step) {
            count += position.isEmpty(point) ? 0 : 1;
        }
        return count;
    }

    private static XiangqiRule safety(XiangqiPosition after, int to, boolean checkedBefore) {
        int attacker = attacker(after);
        if (attacker < 0) {
            return unless(generalsFace(after), XiangqiRule.FACING);
        } else if (after.kind(to) == 'K') {
            return XiangqiRule.INTO_CHECK;
        } else if (checkedBefore) {
            return XiangqiRule.STILL_IN_CHECK;
        }
        return inCheck(after.put(to, XiangqiPosition.EMPTY)) ? XiangqiRule.PINNED : XiangqiRule.SCREENING;
    }

    private static XiangqiRule way(char kind, XiangqiPosition position, int from, int to) {
        boolean red = position.holds(from, true);
        int up = to / 9 - from / 9;
        int right = to % 9 - from % 9;
        int square = up * up + right * right;
        boolean straight = up == 0 || right == 0;
        return switch (kind) {
            case 'K', 'A' ->
                square != (kind == 'K' ? 1 : 2) ? XiangqiRule.SHAPE : unless(!inPalace(to, red), XiangqiRule.PALACE);
            case 'B' -> {
                if (square != 8) {
                    yield XiangqiRule.SHAPE;
                }
                yield isAcross(to, red)
                        ? XiangqiRule.RIVER
                        : unless(!position.isEmpty((from + to) / 2), XiangqiRule.EYE);
            }
            case 'N' ->
                square != 5
                        ? XiangqiRule.SHAPE
                        : unless(!position.isEmpty(from + 9 * (up / 2) + right / 2), XiangqiRule.LEG);
            case 'P' -> {
                if (square != 1) {
                    yield XiangqiRule.SHAPE;
                }
                yield up == 0
                        ? unless(!isAcross(from, red), XiangqiRule.NOT_ACROSS)
                        : unless((up > 0) != red, XiangqiRule.BACKWARD);
            }
            case 'M' -> way(!straight ? 'N' : between(position, from, to) == 0 ? 'R' : 'C', position, from, to);
            default ->
                straight ? line(kind == 'C' && !position.isEmpty(to), between(position, from, to)) : XiangqiRule.SHAPE;
        };
    }

    private static XiangqiRule line(boolean jumps, int between) {
        if (!jumps) {
            return unless(between > 0, XiangqiRule.BLOCKED);
        }
        return between == 0 ? XiangqiRule.NO_SCREEN : unless(between > 1, XiangqiRule.SCREENS);
    }

    private static XiangqiRule unless(boolean broken, XiangqiRule rule) {
        return broken ? rule : XiangqiRule.ALLOWED;
    }
}
