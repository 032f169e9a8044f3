package qilab.grader.worker.hook;

import java.util.Random;

/** Stands in for {@code ThreadLocalRandom}. Every instance draws from {@link Seeds}, whatever seed it is given. */
public class SharedRandom extends Random {
    private static final long serialVersionUID = 1;

    SharedRandom() {
        super(0);
    }

    /** A new instance each time, since one would carry its spare Gaussian from check to check. */
    public static SharedRandom current() {
        return new SharedRandom();
    }

    @Override
    protected int next(int bits) {
        return (int) (Seeds.next() >>> (64 - bits));
    }

    @Override
    public long nextLong() {
        return Seeds.next();
    }

    @Override
    public double nextDouble() {
        return Seeds.random();
    }
}
