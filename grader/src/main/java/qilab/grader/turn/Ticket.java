package qilab.grader.turn;

import org.jspecify.annotations.Nullable;

/** One piece of work's claim to {@link Turns}, whose lock guards it. */
public final class Ticket {
    Turns.@Nullable Lane holding;
    boolean withdrawn;
    long waitingSince;
}
