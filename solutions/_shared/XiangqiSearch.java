import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;

/**
 * Puts many cases to the student's code, and fails with the simplest one that it gets wrong: the one with the fewest
 * pieces, from which more are taken off for as long as the same mistake remains.
 *
 * @param call makes exactly one call on a proxy
 * @param judge says what is wrong with an answer, if anything
 */
record XiangqiSearch<A>(
        Student student, Function<XiangqiCase, A> call, BiFunction<XiangqiCase, A, Optional<Failure>> judge) {

    /** Asks the first {@code most} cases that fit. Whatever is reported fits too. */
    void require(List<XiangqiCase> cases, int most, Predicate<XiangqiCase> fits) {
        List<XiangqiCase> asked = cases.stream().filter(fits).limit(most).toList();
        if (asked.isEmpty()) {
            throw new IllegalStateException("No case fits this check, so it could not fail.");
        }
        List<A> answers;
        try {
            answers = student.map(asked, call);
        } catch (Thrown thrown) {
            throw thrown.type().equals(UnsupportedOperationException.class.getName())
                    ? thrown
                    : simplest(asked, index -> ask(asked.get(index)), fits).orElse(thrown);
        }
        Optional<Failure> failure = simplest(asked, index -> judge.apply(asked.get(index), answers.get(index)), fits);
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    private Optional<Failure> simplest(
            List<XiangqiCase> asked, Function<Integer, Optional<Failure>> verdict, Predicate<XiangqiCase> fits) {
        int[] sizes = asked.stream().mapToInt(one -> one.position().size()).toArray();
        List<Integer> order = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> sizes[index]))
                .toList();
        for (int index : order) {
            Optional<Failure> failure = verdict.apply(index);
            if (failure.isPresent()) {
                return Optional.of(shrunk(asked.get(index), failure.get(), fits));
            }
        }
        return Optional.empty();
    }

    private Failure shrunk(XiangqiCase failing, Failure failure, Predicate<XiangqiCase> fits) {
        for (XiangqiCase simpler : failing.simpler()) {
            Optional<Failure> again = fits.test(simpler) ? ask(simpler) : Optional.empty();
            if (again.isPresent() && Objects.equals(again.get().hint(), failure.hint())) {
                return shrunk(simpler, again.get(), fits);
            }
        }
        return failure;
    }

    private Optional<Failure> ask(XiangqiCase one) {
        try {
            return judge.apply(one, call.apply(one));
        } catch (Thrown thrown) {
            return Optional.of(thrown.showing(XiangqiDiagram.of(one)));
        }
    }
}
