package qilab.grader.proxy;

/** A check has used the API wrongly. That is its author's mistake, and never costs a student points. */
public final class Misuse extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Misuse(String cure) {
        super(cure);
    }
}
