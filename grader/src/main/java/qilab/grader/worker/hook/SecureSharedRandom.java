package qilab.grader.worker.hook;

/** Stands in for {@code SecureRandom}, without its providers and the devices that they read. */
public class SecureSharedRandom extends SharedRandom {
    private static final long serialVersionUID = 1;

    public SecureSharedRandom() {}

    /** A real one, too, only adds the seed to what it has. */
    public SecureSharedRandom(byte[] seed) {}

    public static SecureSharedRandom getInstance(String algorithm) {
        return new SecureSharedRandom();
    }

    public static SecureSharedRandom getInstanceStrong() {
        return new SecureSharedRandom();
    }

    public void setSeed(byte[] seed) {}

    public byte[] generateSeed(int length) {
        byte[] seed = new byte[length];
        nextBytes(seed);
        return seed;
    }
}
