package qilab.grader.benchmark;

import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.intake.Submission;
import qilab.grader.similarity.ClassSimilarity;
import qilab.grader.similarity.ComparedWork;
import qilab.grader.similarity.SimilaritySearch;

/** Times the search for similar code in generated classes of three sizes, beside the grading of a tenth as many. */
public final class SimilarityBenchmark {
    /** A method has ten lines. */
    private static final int[] METHODS = {1, 10, 40};

    private static final int ONE_COPY_IN = 100;

    private SimilarityBenchmark() {}

    public static void run(Exercise exercise, int submissions, PrintWriter out) throws InterruptedException {
        int graded = Math.max(1, submissions / 10);
        double grading = gradingMillis(exercise, graded);
        out.printf(Locale.ROOT, "Grading %d answers to %s on all cores: %.0f ms%n%n", graded, exercise.id(), grading);
        String row = "%6s %12s %8s %8s %16s %13s%n";
        out.printf(row, "Lines", "Submissions", "CPU ms", "Wall ms", "Wall / grading", "Copies first");
        // For the JIT.
        SimilaritySearch.run(generated(graded, METHODS[1]), List.of(), true);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (int methods : METHODS) {
            for (int students : new int[] {submissions / 4, submissions / 2, submissions}) {
                List<ComparedWork> works = generated(students, methods);
                long cpu = threads.getCurrentThreadCpuTime();
                long start = System.nanoTime();
                ClassSimilarity found = SimilaritySearch.run(works, List.of(), true);
                long wallMillis = (System.nanoTime() - start) / 1_000_000;
                long cpuMillis = (threads.getCurrentThreadCpuTime() - cpu) / 1_000_000;
                int copies = students / ONE_COPY_IN;
                long first = found.pairs().stream()
                        .limit(copies)
                        .filter(pair -> pair.second().name().equals(pair.first().name() + " copied"))
                        .count();
                String ratio = String.format(Locale.ROOT, "%.3f", wallMillis / grading);
                out.printf(row, 10 * methods, students, cpuMillis, wallMillis, ratio, first + "/" + copies);
                out.flush();
            }
        }
    }

    private static double gradingMillis(Exercise exercise, int answers) throws InterruptedException {
        DistinctAnswers distinct = new DistinctAnswers();
        try (Grader grader = Grader.start(Cache.forUser(), Runtime.getRuntime().availableProcessors())) {
            grader.grade(exercise, Submission.of(distinct.next(exercise)));
            return answers
                    * Stopwatch.eachOnAllCores(
                            answers, () -> grader.grade(exercise, Submission.of(distinct.next(exercise))));
        }
    }

    private static List<ComparedWork> generated(int students, int methods) {
        List<ComparedWork> works = new ArrayList<>();
        for (int student = 1; student <= students; student++) {
            boolean copy = student % ONE_COPY_IN == 0;
            int author = copy ? student / 2 - 1 : student;
            String name = author + (copy ? " copied" : "");
            List<Source> code = List.of(new Source("Answer.java", GeneratedAnswer.of(author, methods, copy)));
            works.add(new ComparedWork(name, name, false, () -> code));
        }
        return works;
    }
}
