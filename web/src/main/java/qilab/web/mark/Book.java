package qilab.web.mark;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import qilab.web.assignment.Assignment;
import qilab.web.assignment.Extension;
import qilab.web.assignment.Rules;
import qilab.web.assignment.Terms;
import qilab.web.assignment.TermsStore;

/** Whole marks, hidden results included, for the students and exercises that it was read for. For staff only. */
public final class Book {
    private final Map<Cell, List<Work>> work;
    private final Map<Cell, Review> reviews;
    private final Map<String, Assignment> assignments;
    private final Map<String, Map<String, Extension>> extensions;
    private final ZoneId zone;

    Book(Map<Cell, List<Work>> work, Map<Cell, Review> reviews, TermsStore terms) {
        this.work = work;
        this.reviews = reviews;
        this.assignments = terms.assignments();
        this.extensions = terms.extensions();
        this.zone = terms.zone();
    }

    public Mark mark(String account, String exercise) {
        Cell cell = new Cell(account, exercise);
        Terms terms = new Rules(assignments, extensions.getOrDefault(account, Map.of()), zone, true).of(exercise);
        return new Mark(work.getOrDefault(cell, List.of()), terms, reviews.getOrDefault(cell, Review.NONE));
    }

    record Cell(String account, String exercise) {}
}
