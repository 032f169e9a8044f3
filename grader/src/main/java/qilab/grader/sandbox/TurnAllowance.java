package qilab.grader.sandbox;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one thread's work may demand of workers before it is abandoned. It changes no limit that a check can see, so work
 * either comes to the result that it would have had anyway, or to none.
 */
public final class TurnAllowance {
    private static final ThreadLocal<TurnAllowance> CURRENT = new ThreadLocal<>();

    private final BooleanSupplier mayGoOn;
    private final Map<CpuMeter, Duration> checks = new HashMap<>();
    private @Nullable TimeDemand limit;
    private TimeDemand demand = TimeDemand.NONE;
    private boolean abandoned;

    /**
     * @param limit null for none
     * @param mayGoOn is asked once, at the limit, and lifts it by saying yes
     */
    public TurnAllowance(@Nullable TimeDemand limit, BooleanSupplier mayGoOn) {
        this.limit = limit;
        this.mayGoOn = mayGoOn;
    }

    public static TurnAllowance unlimited() {
        return new TurnAllowance(null, () -> true);
    }

    /** That of the work which this thread is doing. */
    public static TurnAllowance current() {
        TurnAllowance current = CURRENT.get();
        return current == null ? unlimited() : current;
    }

    /** Empty if the work was abandoned, whatever it then returned or threw. */
    public <T> Optional<T> spendOn(Supplier<T> work) {
        TurnAllowance outer = CURRENT.get();
        CURRENT.set(this);
        try {
            T result = work.get();
            return end() ? Optional.of(result) : Optional.empty();
        } catch (RuntimeException e) {
            if (end()) {
                throw e;
            }
            return Optional.empty();
        } finally {
            CURRENT.set(outer);
        }
    }

    public synchronized TimeDemand demand() {
        return demand;
    }

    /** For work that has proved slow outside a worker. It returns only if the work may go on. */
    public synchronized void outgrow() {
        reachLimit();
        requireGoingOn();
    }

    /** Abandoned work is unwound as after any fault of a worker, from which nothing is kept. */
    public synchronized void requireGoingOn() {
        if (abandoned) {
            throw new WorkerFault("The work gave way to other work");
        }
    }

    /** Takes note of what a check has demanded so far. False if its worker must stop. */
    synchronized boolean covers(CpuMeter check) {
        Duration now = check.demand();
        if (!now.isZero()) {
            Duration before = checks.put(check, now);
            demand = new TimeDemand(
                    now.compareTo(demand.longestCheck()) > 0 ? now : demand.longestCheck(),
                    demand.total().plus(before == null ? now : now.minus(before)));
        }
        if (limit != null && demand.exceeds(limit)) {
            reachLimit();
        }
        return !abandoned;
    }

    private void reachLimit() {
        if (limit != null) {
            abandoned = !mayGoOn.getAsBoolean();
            limit = null;
        }
    }

    private synchronized boolean end() {
        limit = null;
        return !abandoned;
    }
}
