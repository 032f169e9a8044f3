package qilab.grader.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** A frame that is being written. It refuses to grow past {@link Protocol#FRAME_LIMIT}. */
public final class FrameWriter {
    private static final int HEADER = 4;

    private byte[] bytes = new byte[256];
    private int size = HEADER;

    public FrameWriter(int kind) {
        putByte(kind);
    }

    public void putBoolean(boolean value) {
        putByte(value ? 1 : 0);
    }

    public void putByte(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    public void putInt(int value) {
        reserve(4);
        setInt(size, value);
        size += 4;
    }

    public void putLong(long value) {
        putInt((int) (value >>> 32));
        putInt((int) value);
    }

    public void putBytes(byte[] values) {
        putInt(values.length);
        reserve(values.length);
        System.arraycopy(values, 0, bytes, size, values.length);
        size += values.length;
    }

    /** Takes one, two or four bytes for each, as the values need: boards and shuffles are mostly small numbers. */
    public void putInts(int[] values) {
        int bits = 0;
        for (int value : values) {
            bits |= value;
        }
        int width = bits >>> 8 == 0 ? 1 : bits >>> 16 == 0 ? 2 : 4;
        putByte(width);
        putInt(values.length);
        reserve((long) width * values.length);
        if (width == 1) {
            for (int i = 0; i < values.length; i++) {
                bytes[size + i] = (byte) values[i];
            }
            size += values.length;
        } else {
            putWide(values, width);
        }
    }

    /** UTF-16 code units, so that even a lone surrogate arrives as it was. */
    public void putString(String text) {
        int length = checked(text.length());
        boolean wide = false;
        for (int i = 0; i < length && !wide; i++) {
            wide = text.charAt(i) > 0xFF;
        }
        putBoolean(wide);
        putInt(length);
        reserve(wide ? 2L * length : length);
        for (int i = 0; i < length; i++) {
            char unit = text.charAt(i);
            if (wide) {
                bytes[size++] = (byte) (unit >>> 8);
            }
            bytes[size++] = (byte) unit;
        }
    }

    public void putStrings(List<String> texts) {
        putInt(texts.size());
        for (String text : texts) {
            putString(text);
        }
    }

    @SuppressWarnings("EnumOrdinal") // Both JVMs run the same build.
    public void putEnum(Enum<?> value) {
        putInt(value.ordinal());
    }

    public int size() {
        return size;
    }

    /** Forgets what was written since {@link #size()} gave this mark. */
    public void rewind(int mark) {
        size = mark;
    }

    public void sendTo(OutputStream stream) throws IOException {
        setInt(0, size - HEADER);
        stream.write(bytes, 0, size);
    }

    private void putWide(int[] values, int width) {
        for (int value : values) {
            for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
                bytes[size++] = (byte) (value >>> shift);
            }
        }
    }

    private void setInt(int at, int value) {
        bytes[at] = (byte) (value >>> 24);
        bytes[at + 1] = (byte) (value >>> 16);
        bytes[at + 2] = (byte) (value >>> 8);
        bytes[at + 3] = (byte) value;
    }

    private void reserve(long more) {
        if (size + more > bytes.length) {
            int needed = checked(size + more);
            bytes = Arrays.copyOf(bytes, Math.max(needed, Math.min(2 * bytes.length, Protocol.FRAME_LIMIT)));
        }
    }

    private static int checked(long length) {
        if (length > Protocol.FRAME_LIMIT) {
            throw new UnsendableException("");
        }
        return (int) length;
    }
}
