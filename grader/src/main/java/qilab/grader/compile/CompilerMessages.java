package qilab.grader.compile;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries records between a helper and its parent. Both ends are trusted, since no student code runs in a helper.
 * Jackson could do it, but starting an ObjectMapper at both ends makes every {@code qilab grade} measurably slower.
 */
final class CompilerMessages {
    private final DataInputStream in;
    private final DataOutputStream out;

    CompilerMessages(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in, 1 << 16));
        this.out = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
    }

    <T> void send(Class<T> type, T message) throws IOException {
        try {
            write(type, message);
            out.flush();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot send " + type, e);
        }
    }

    <T> T receive(Class<T> type) throws IOException {
        try {
            return type.cast(Objects.requireNonNull(read(type)));
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new IOException("Something other than a message came from the other JVM", e);
        }
    }

    @SuppressWarnings("EnumOrdinal") // Both JVMs run the same build.
    private void write(Type type, @Nullable Object value) throws IOException, ReflectiveOperationException {
        out.writeBoolean(value != null);
        if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Integer || value instanceof Long) {
            out.writeLong(((Number) value).longValue());
        } else if (value instanceof Enum<?> constant) {
            out.writeInt(constant.ordinal());
        } else if (value instanceof String string) {
            // As bare chars: a charset would replace half of a surrogate pair.
            ByteBuffer chars = ByteBuffer.allocate(Character.BYTES * string.length());
            chars.asCharBuffer().put(string);
            write(byte[].class, chars.array());
        } else if (value instanceof byte[] bytes) {
            out.writeInt(bytes.length);
            out.write(bytes);
        } else if (value instanceof int[] ints) {
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * ints.length);
            bytes.asIntBuffer().put(ints);
            write(byte[].class, bytes.array());
        } else if (value instanceof List<?> list) {
            out.writeInt(list.size());
            for (Object element : list) {
                write(argument(type, 0), element);
            }
        } else if (value instanceof Map<?, ?> map) {
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(argument(type, 0), entry.getKey());
                write(argument(type, 1), entry.getValue());
            }
        } else if (value instanceof Record) {
            if (type instanceof Class<?> declared && declared.isSealed()) {
                out.writeInt(List.of(declared.getPermittedSubclasses()).indexOf(value.getClass()));
            } else if (value instanceof HelperJob) {
                out.writeUTF(value.getClass().getName());
            }
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                write(part.getGenericType(), part.getAccessor().invoke(value));
            }
        } else if (value != null) {
            throw new IllegalArgumentException("A message cannot hold a " + type);
        }
    }

    private @Nullable Object read(Type type) throws IOException, ReflectiveOperationException {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        if (!in.readBoolean()) {
            return null;
        } else if (raw == boolean.class) {
            return in.readBoolean();
        } else if (raw == int.class || raw == Integer.class) {
            return (int) in.readLong();
        } else if (raw == long.class) {
            return in.readLong();
        } else if (raw.isEnum()) {
            return raw.getEnumConstants()[in.readInt()];
        } else if (raw == String.class) {
            return ByteBuffer.wrap(receive(byte[].class)).asCharBuffer().toString();
        } else if (raw == byte[].class) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            return bytes;
        } else if (raw == int[].class) {
            byte[] bytes = receive(byte[].class);
            int[] ints = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).asIntBuffer().get(ints);
            return ints;
        } else if (raw == List.class) {
            List<@Nullable Object> list = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                list.add(read(argument(type, 0)));
            }
            return Collections.unmodifiableList(list);
        } else if (raw == Map.class) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                map.put(read(argument(type, 0)), read(argument(type, 1)));
            }
            return Collections.unmodifiableMap(map);
        } else if (raw == HelperJob.class) {
            return readRecord(Class.forName(in.readUTF()));
        }
        return readRecord(raw.isSealed() ? raw.getPermittedSubclasses()[in.readInt()] : raw);
    }

    private Object readRecord(Class<?> type) throws IOException, ReflectiveOperationException {
        RecordComponent[] parts = type.getRecordComponents();
        Class<?>[] types = new Class<?>[parts.length];
        @Nullable Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            types[i] = parts[i].getType();
            values[i] = read(parts[i].getGenericType());
        }
        return type.getDeclaredConstructor(types).newInstance(values);
    }

    private static Type argument(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }
}
