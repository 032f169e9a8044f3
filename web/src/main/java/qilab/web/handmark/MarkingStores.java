package qilab.web.handmark;

/** The stores of one class that marking by hand writes to. */
public record MarkingStores(
        RubricStore rubrics,
        HandMarkStore points,
        LineCommentStore comments,
        ShareStore shares,
        SecondLookStore secondLooks) {}
