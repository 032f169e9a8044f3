package qilab.grader.course;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;

/** A number of points that may end in a half. It is written as "7" or "7.5" in every language. */
public record HalfPoints(int halves) {
    public static final HalfPoints ZERO = new HalfPoints(0);

    public static HalfPoints whole(int points) {
        return new HalfPoints(2 * points);
    }

    /** Also from a full-width keyboard. Empty for anything but a multiple of a half below 100,000. */
    public static Optional<HalfPoints> parse(String typed) {
        return Optional.of(Normalizer.normalize(typed, Normalizer.Form.NFKC).strip())
                .filter(number -> number.matches("\\d{1,5}(\\.[05]0{0,9})?|\\.5"))
                .map(number -> new HalfPoints((int) (2 * Double.parseDouble(number))));
    }

    public HalfPoints plus(HalfPoints other) {
        return new HalfPoints(halves + other.halves);
    }

    /** The deduction is rounded down to a half. */
    public HalfPoints lessPercent(int percent) {
        return new HalfPoints(halves - halves * percent / 100);
    }

    /** The same share of another maximum, to the nearest half. */
    public HalfPoints converted(HalfPoints from, HalfPoints to) {
        return new HalfPoints((int) Math.round((double) halves * to.halves / from.halves));
    }

    public BigDecimal decimal() {
        return new BigDecimal(toString());
    }

    @Override
    public String toString() {
        return halves / 2 + (halves % 2 == 0 ? "" : ".5");
    }
}
