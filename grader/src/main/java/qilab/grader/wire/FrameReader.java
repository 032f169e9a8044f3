package qilab.grader.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A frame that is being read. Nothing in it is believed: every length is held against the bytes that are left. */
public final class FrameReader {
    /** Bounds the memory of what is decoded, as a tiny value on the wire is a whole object here. */
    private static final int VALUE_LIMIT = 1_000_000;

    private final byte[] bytes;
    private int position;
    private int values;

    public FrameReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Waits for the next frame. */
    public static FrameReader receive(InputStream stream) throws IOException {
        int length = new FrameReader(exactly(stream, 4)).getInt();
        if (length < 1 || length > Protocol.FRAME_LIMIT) {
            throw new MalformedException("a frame of impossible length");
        }
        return new FrameReader(exactly(stream, length));
    }

    public boolean getBoolean() {
        return getByte() != 0;
    }

    /** From 0 to 255. */
    public int getByte() {
        return bytes[take(1)] & 0xFF;
    }

    public int getInt() {
        int at = take(4);
        return bytes[at] << 24 | (bytes[at + 1] & 0xFF) << 16 | (bytes[at + 2] & 0xFF) << 8 | (bytes[at + 3] & 0xFF);
    }

    public long getLong() {
        return (long) getInt() << 32 | (getInt() & 0xFFFFFFFFL);
    }

    /** The number of things that follow, each of which takes at least one byte. */
    public int getCount() {
        return getIndex(bytes.length - position - 3);
    }

    /** A number from 0 up to, but not including, the bound. */
    public int getIndex(int bound) {
        int index = getInt();
        if (index < 0 || index >= bound) {
            throw new MalformedException("a number out of range");
        }
        return index;
    }

    public byte[] getBytes() {
        int length = getCount();
        int at = take(length);
        return Arrays.copyOfRange(bytes, at, at + length);
    }

    public int[] getInts() {
        int width = getByte();
        if (width != 1 && width != 2 && width != 4) {
            throw new MalformedException("an unknown width");
        }
        int length = getCount();
        int at = take(length * width);
        int[] ints = new int[length];
        for (int i = 0; i < length; i++) {
            int value = bytes[at++] & 0xFF;
            for (int more = 1; more < width; more++) {
                value = value << 8 | (bytes[at++] & 0xFF);
            }
            ints[i] = value;
        }
        return ints;
    }

    public String getString() {
        boolean wide = getBoolean();
        int length = getCount();
        int at = take(wide ? 2 * length : length);
        if (!wide) {
            return new String(bytes, at, length, ISO_8859_1);
        }
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = (char) (bytes[at + 2 * i] << 8 | (bytes[at + 2 * i + 1] & 0xFF));
        }
        return new String(chars);
    }

    public List<String> getStrings() {
        List<String> texts = new ArrayList<>();
        for (int left = getCount(); left > 0; left--) {
            texts.add(getString());
        }
        return texts;
    }

    public <E extends Enum<E>> E getEnum(E[] all) {
        return all[getIndex(all.length)];
    }

    public int position() {
        return position;
    }

    /** Goes back to a {@link #position()}, to read the same values again. */
    public void rewind(int mark) {
        position = mark;
        values = 0;
    }

    void countValue() {
        if (++values > VALUE_LIMIT) {
            throw new MalformedException("too many values");
        }
    }

    private int take(int length) {
        if (length > bytes.length - position) {
            throw new MalformedException("a frame that ends too soon");
        }
        position += length;
        return position - length;
    }

    private static byte[] exactly(InputStream stream, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (stream.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return bytes;
    }
}
