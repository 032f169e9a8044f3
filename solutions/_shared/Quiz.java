import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;

/** Asks one {@link Question} about each of many cases, and fails with the simplest that is answered wrongly. */
final class Quiz<C, R> {
    private final Student student;
    private final Function<C, Question<R>> question;

    private record Miss<C>(C tried, Failure failure) {}

    private Quiz(Student student, Function<C, Question<R>> question) {
        this.student = student;
        this.question = question;
    }

    /**
     * @param cases the simplest first
     * @param question makes new arguments each time, because a case may be asked again
     */
    static <C, R> void ask(Student student, List<C> cases, Function<C, Question<R>> question) {
        ask(student, cases, question, tried -> List.of());
    }

    /** @param simpler the cases one step simpler than a given one, which replace it for as long as one of them fails */
    static <C, R> void ask(
            Student student, List<C> cases, Function<C, Question<R>> question, Function<C, List<C>> simpler) {
        Quiz<C, R> quiz = new Quiz<>(student, question);
        Failure simplest = null;
        Optional<Miss<C>> miss = quiz.firstMiss(cases);
        while (miss.isPresent()) {
            simplest = miss.get().failure();
            miss = quiz.firstMiss(simpler.apply(miss.get().tried()));
        }
        if (simplest != null) {
            throw simplest;
        }
    }

    private Optional<Miss<C>> firstMiss(List<C> cases) {
        List<Question<R>> questions = cases.stream().map(question).toList();
        List<R> results;
        try {
            results = student.map(questions, Question::ask);
        } catch (Thrown thrown) {
            if (thrown.type().equals(UnsupportedOperationException.class.getName())) {
                throw thrown; // A method that is not written yet fails on any case, so none is worth drawing.
            }
            return Optional.of(culprit(cases, thrown));
        }
        for (int i = 0; i < cases.size(); i++) {
            Optional<Failure> failure = questions.get(i).judge(results.get(i));
            if (failure.isPresent()) {
                return Optional.of(new Miss<>(cases.get(i), failure.get()));
            }
        }
        return Optional.empty();
    }

    /** A batch does not tell which of its calls threw, so each half is asked again. */
    private Miss<C> culprit(List<C> cases, Thrown thrown) {
        if (cases.size() == 1) {
            return new Miss<>(cases.get(0), question.apply(cases.get(0)).illustrated(thrown));
        }
        int half = cases.size() / 2;
        return firstMiss(cases.subList(0, half))
                .or(() -> firstMiss(cases.subList(half, cases.size())))
                .orElseThrow(() -> thrown);
    }
}
