package qilab.grader.randomness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import qilab.grader.wire.Generator;
import qilab.grader.wire.Tape;

/** Experiments on one shuffle, each made at most once and kept, so that a diagnosis can build on a verdict's. */
final class Observer {
    static final int SMALL = 6;
    static final int STANDARD = 32;
    static final int LONG = 1_000;

    private static final int SMALL_TRIALS = 20_000;
    private static final List<Map<String, Integer>> ORDERS =
            IntStream.rangeClosed(0, SMALL).mapToObj(Observer::allOrders).toList();

    private final Shuffler shuffler;
    private final Generator source;
    private final DoubleSupplier cpuShareUsed;
    private final Map<Integer, Chances<String>> small = new HashMap<>();
    private final Map<Integer, Tally> tallies = new HashMap<>();
    private final Map<Integer, Pace> paces = new HashMap<>();
    private boolean walkable = true;

    Observer(Shuffler shuffler, long seed, DoubleSupplier cpuShareUsed) {
        this.shuffler = shuffler;
        this.source = Generator.strong(seed);
        this.cpuShareUsed = cpuShareUsed;
    }

    /** The chance of each order of a few pieces, named A, B, C and so on. Exact for as long as the walk succeeds. */
    Chances<String> chances(int length) {
        return small.computeIfAbsent(length, unseen -> {
            Experiment<String> experiment = (times, random) -> shuffler.shuffles(times, length, random).stream()
                    .map(Observer::name)
                    .toList();
            Optional<Chances<String>> exact =
                    walkable ? new Walk<>(experiment, source).chances(ORDERS.get(length)) : Optional.empty();
            walkable = exact.isPresent();
            return exact.orElseGet(() -> Chances.sampled(
                    experiment, ORDERS.get(length), SMALL_TRIALS, source, new Pace(cpuShareUsed, 0.03 * length)));
        });
    }

    /** The sample at a length, grown to so many shuffles if time allows. */
    Tally tally(int length, int shuffles) {
        Tally tally = tallies.computeIfAbsent(length, Tally::new);
        paces.computeIfAbsent(
                        length,
                        unseen -> new Pace(cpuShareUsed, length == STANDARD ? 0.45 : length == LONG ? 0.7 : 0.55))
                .upTo(
                        shuffles,
                        slice -> shuffler.shuffles(slice, length, source).forEach(tally::add));
        return tally;
    }

    /** What one shuffle asks of the generator that it is given. */
    Tape.Take draws(int length) {
        Tape tape = new Tape(List.of(), source);
        shuffler.shuffles(1, length, tape);
        return tape.takes().isEmpty() ? new Tape.Take() : tape.takes().get(0);
    }

    static String name(int[] order) {
        char[] letters = new char[order.length];
        int present = 0;
        for (int cell = 0; cell < order.length; cell++) {
            present |= order[cell] >= 0 && order[cell] < order.length ? 1 << order[cell] : 0;
            letters[cell] = (char) ('A' + order[cell]);
        }
        if (Integer.bitCount(present) != order.length) {
            throw Tally.lostPiece(order);
        }
        return new String(letters);
    }

    private static Map<String, Integer> allOrders(int length) {
        List<String> orders = List.of("");
        for (int placed = 0; placed < length; placed++) {
            List<String> longer = new ArrayList<>();
            for (String start : orders) {
                for (char letter = 'A'; letter < 'A' + length; letter++) {
                    if (start.indexOf(letter) < 0) {
                        longer.add(start + letter);
                    }
                }
            }
            orders = longer;
        }
        Map<String, Integer> weights = new LinkedHashMap<>();
        orders.forEach(order -> weights.put(order, 1));
        return weights;
    }
}
