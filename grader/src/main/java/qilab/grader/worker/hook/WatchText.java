package qilab.grader.worker.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Records short pieces of text as watched classes print, concatenate or store them. */
public final class WatchText {
    /** Longer text is something already put together, not a piece of it. */
    private static final int LONGEST = 40;

    private WatchText() {}

    public static void letter(int codePoint) {
        if (Watch.wantsText() && Character.isValidCodePoint(codePoint)) {
            Watch.wrote(Character.toString(codePoint));
        }
    }

    public static void value(@Nullable Object value) {
        if (value == null || !Watch.wantsText()) {
            return;
        }
        if (value instanceof CharSequence text && value.getClass().getClassLoader() == null) {
            range(text, 0, text.length());
        } else if (value instanceof Character letter) {
            letter(letter);
        } else if (value instanceof char[] letters) {
            slice(letters, 0, letters.length);
        } else if (value instanceof byte[] bytes) {
            slice(bytes, 0, bytes.length);
        } else if (value.getClass().getClassLoader() != null
                && !value.getClass().isArray()) {
            value(describe(value));
        }
    }

    /** As {@code StringBuilder.append(text, start, end)} takes it. */
    public static void range(@Nullable Object text, int start, int end) {
        slice(text, start, end - start);
    }

    /** As {@code Writer.write} and {@code System.arraycopy} take it. Bad bounds are for the real call to refuse. */
    public static void slice(@Nullable Object source, int offset, int length) {
        if (!Watch.wantsText() || offset < 0 || length < 1 || length > LONGEST) {
            return;
        }
        if (source instanceof CharSequence text && offset <= text.length() - length) {
            Watch.wrote(text.subSequence(offset, offset + length).toString());
        } else if (source instanceof char[] letters && offset <= letters.length - length) {
            Watch.wrote(new String(letters, offset, length));
        } else if (source instanceof byte[] bytes && offset <= bytes.length - length) {
            Watch.wrote(new String(bytes, offset, length, UTF_8));
        } else if (source instanceof Object[] values && length == 1 && offset < values.length) {
            value(values[offset]);
        }
    }

    /** The value if it is a primitive or a short string, and otherwise null. */
    static @Nullable Object plain(@Nullable Object value) {
        boolean number = value instanceof Integer
                || value instanceof Long
                || value instanceof Double
                || value instanceof Float
                || value instanceof Short
                || value instanceof Byte;
        boolean text = value instanceof Character || (value instanceof String string && string.length() <= LONGEST);
        return number || text || value instanceof Boolean ? value : null;
    }

    /** An enum or record of the student's own stands for the text that it prints as. */
    private static @Nullable String describe(Object value) {
        Watch.pause();
        try {
            return value.toString();
        } catch (RuntimeException notReadyToBePrinted) {
            return null;
        } finally {
            Watch.resume();
        }
    }
}
