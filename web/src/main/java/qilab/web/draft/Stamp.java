package qilab.web.draft;

/**
 * Tells one browser tab's saves from another's, and puts each tab's in order.
 *
 * @param writer empty for a change that no script typed: a plain form, an upload, a reset
 */
public record Stamp(String writer, long sequence) {
    public static final Stamp NONE = new Stamp("", 0);

    boolean sharesWriterWith(Stamp other) {
        return !writer.isEmpty() && writer.equals(other.writer);
    }
}
