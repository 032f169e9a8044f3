package qilab.grader.turn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Hands out turns to two lanes, each in the order of arrival. A free turn goes to the quick lane first. There is one turn
 * besides, for a lane that has none: the quick lane gets it at once, and the slow lane once it has waited for a while.
 * So neither lane can shut out the other.
 */
public final class Turns {
    private static final long LOOK_MILLIS = 250;

    /** Where work waits. */
    public enum Lane {
        /** For work that has not started. */
        QUICK,
        /** For work that has proved slow. */
        SLOW
    }

    private final int count;
    private final Duration patience;
    private final Line quick = new Line();
    private final Line slow = new Line();
    private final ThreadLocal<Boolean> inTurn = ThreadLocal.withInitial(() -> false);

    /** @param patience how long slow work lets all turns go to the quick lane */
    public Turns(int count, Duration patience) {
        this.count = count;
        this.patience = patience;
    }

    /** For work that never gives way. A thread that has a turn needs no second one. */
    public <T> T take(Supplier<T> work) {
        return inTurn.get() ? work.get() : take(new Ticket(), Lane.QUICK, work);
    }

    /**
     * Does the work on the caller's thread when its turn has come.
     *
     * @throws CancellationException if the ticket is withdrawn before that
     */
    public <T> T take(Ticket ticket, Lane lane, Supplier<T> work) {
        await(ticket, lane);
        try {
            return bypass(work);
        } finally {
            release(ticket);
        }
    }

    /** Does the work now, however many others wait. */
    public <T> T bypass(Supplier<T> work) {
        boolean before = inTurn.get();
        inTurn.set(true);
        try {
            return work.get();
        } finally {
            inTurn.set(before);
        }
    }

    /** Turns a quick turn into a slow one, unless that would keep anybody waiting or take the extra turn. */
    public synchronized boolean becomeSlow(Ticket ticket) {
        if (quick.rivals(ticket) > 0 || slow.rivals(ticket) > 0 || slow.running >= count) {
            return false;
        }
        quick.running--;
        slow.running++;
        ticket.holding = Lane.SLOW;
        return true;
    }

    /** Ends its wait, now or later. Work that has started is left alone. */
    public synchronized void withdraw(Ticket ticket) {
        ticket.withdrawn = true;
        notifyAll();
    }

    /** From 1 for the next to start; 0 if it is not waiting. */
    public synchronized int place(Ticket ticket) {
        int inSlow = slow.waiting.indexOf(ticket);
        return inSlow < 0 ? quick.waiting.indexOf(ticket) + 1 : quick.rivals(ticket) + inSlow + 1;
    }

    public synchronized int waiting(Lane lane) {
        return line(lane).waiting.size();
    }

    private synchronized void await(Ticket ticket, Lane lane) {
        Line line = line(lane);
        ticket.waitingSince = System.nanoTime();
        line.waiting.add(line.rivals(ticket), ticket);
        boolean interrupted = false;
        while (!ticket.withdrawn && !(line.waiting.get(0).equals(ticket) && mayStart(ticket, lane))) {
            try {
                wait(LOOK_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        line.waiting.remove(ticket);
        notifyAll();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (ticket.withdrawn) {
            throw new CancellationException("The work was withdrawn from the queue");
        }
        line.running++;
        ticket.holding = lane;
    }

    private boolean mayStart(Ticket first, Lane lane) {
        boolean free = quick.running + slow.running < count;
        if (lane == Lane.QUICK) {
            boolean outranked = first.background && slow.waiting.stream().anyMatch(other -> !other.background);
            return !outranked && (free || quick.running == 0);
        }
        return (free && quick.rivals(first) == 0)
                || (slow.running == 0 && System.nanoTime() - first.waitingSince >= patience.toNanos());
    }

    private synchronized void release(Ticket ticket) {
        (ticket.holding == Lane.SLOW ? slow : quick).running--;
        ticket.holding = null;
        notifyAll();
    }

    private Line line(Lane lane) {
        return lane == Lane.SLOW ? slow : quick;
    }

    private static final class Line {
        final List<Ticket> waiting = new ArrayList<>();
        int running;

        /** How many of those that wait rank at least as high. They stand first. */
        int rivals(Ticket ticket) {
            return (int) waiting.stream()
                    .filter(other -> ticket.background || !other.background)
                    .count();
        }
    }
}
