package qilab.grader.turn;

import org.jspecify.annotations.Nullable;

/** One piece of work's claim to {@link Turns}, whose lock guards it. */
public final class Ticket {
    final boolean background;
    Turns.@Nullable Lane holding;
    boolean withdrawn;
    long waitingSince;

    public Ticket() {
        this(false);
    }

    private Ticket(boolean background) {
        this.background = background;
    }

    /** For work that no student waits for. It comes after all other work, and makes none give way. */
    public static Ticket inBackground() {
        return new Ticket(true);
    }
}
