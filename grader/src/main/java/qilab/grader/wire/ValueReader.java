package qilab.grader.wire;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Decodes what a {@link ValueWriter} wrote, copying new contents into the objects that it knows already.
 *
 * <p>Whatever the bytes, the result has no cycles, and walking all of it takes bounded time and stack: a second
 * reference to an object is charged as much as the first.
 */
public final class ValueReader {
    private static final long WEIGHT_LIMIT = 2L * Protocol.FRAME_LIMIT;

    private final FrameReader in;
    private final List<? extends Random> generators;
    private final List<Slot> slots = new ArrayList<>();
    private @Nullable ObjectHandles handles;
    private boolean faithful;
    private long weight;
    private int deepest;

    /** @param known the objects of the call that this is the reply to, by number */
    public ValueReader(FrameReader in, List<? extends Random> generators, List<Object> known) {
        this.in = in;
        this.generators = generators;
        for (Object object : known) {
            Slot slot = new Slot();
            slot.object = object;
            slots.add(slot);
        }
    }

    /** Lets references to the submission's objects be read too. */
    public ValueReader with(ObjectHandles known) {
        handles = known;
        return this;
    }

    /** Whether the copy of a collection that cannot be changed cannot be changed either. */
    public ValueReader keepingReadOnly(boolean keep) {
        faithful = keep;
        return this;
    }

    /** The arrays and collections so far, by number. */
    public List<Object> objects() {
        List<Object> objects = new ArrayList<>();
        for (Slot slot : slots) {
            objects.add(slot.object);
        }
        return objects;
    }

    /** @throws UnsupportedOperationException if a known collection has new contents but cannot be changed */
    public @Nullable Object read() {
        return read(0);
    }

    private @Nullable Object read(int depth) {
        in.countValue();
        charge(1, depth);
        int tag = in.getByte();
        return switch (tag) {
            case ValueTag.NULL -> null;
            case ValueTag.SCALAR -> ValueTag.getScalar(in, in.getByte());
            case ValueTag.STRING -> string(depth);
            case ValueTag.GENERATOR -> generators.get(in.getIndex(generators.size()));
            case ValueTag.ARRAY, ValueTag.LIST, ValueTag.SET, ValueTag.MAP, ValueTag.SHAPED -> container(tag, depth);
            case ValueTag.LIBRARY -> ofLibrary(depth);
            case ValueTag.HANDLE ->
                handles().object(new ObjectHandles.Handle(in.getInt(), in.getString(), in.getString()));
            case ValueTag.AGAIN -> again(depth);
            default -> throw new MalformedException("an unknown kind of value");
        };
    }

    private ObjectHandles handles() {
        if (handles == null) {
            throw new MalformedException("an object where only plain data can be");
        }
        return handles;
    }

    private String string(int depth) {
        String text = in.getString();
        charge(text.length(), depth);
        return text;
    }

    private @Nullable Object again(int depth) {
        Slot slot = slots.get(in.getIndex(slots.size()));
        if (slot.height < 0) {
            throw new MalformedException("a reference to an unfinished value");
        }
        charge(slot.weight, depth + slot.height);
        return slot.object;
    }

    private Object container(int tag, int depth) {
        int number = in.getIndex(slots.size() + 1);
        if (number == slots.size()) {
            slots.add(new Slot());
        }
        Slot slot = slots.get(number);
        if (slot.begun) {
            throw new MalformedException("a value that is written twice");
        }
        slot.begun = true;
        long weightBefore = weight;
        int deepestBefore = deepest;
        deepest = depth;
        Object fresh =
                switch (tag) {
                    case ValueTag.ARRAY -> array(depth);
                    case ValueTag.LIST -> elements(depth);
                    case ValueTag.SET -> new LinkedHashSet<>(elements(depth));
                    case ValueTag.MAP -> Shape.MAP.holding(elements(depth), SortOrder.NATURAL);
                    default -> shaped(slot.object != null, depth);
                };
        Object object = slot.object == null ? fresh : CopyBack.copy(fresh, slot.object);
        slot.object = object;
        slot.weight = weight - weightBefore;
        slot.height = deepest - depth;
        deepest = Math.max(deepest, deepestBefore);
        return object;
    }

    private Object array(int depth) {
        int code = in.getByte();
        int dimensions = in.getByte();
        if ((code >= ValueTag.ELEMENTS.size() && code != ValueTag.NAMED_ELEMENT) || dimensions == 0) {
            throw new MalformedException("an unknown type of array");
        }
        Class<?> component = code == ValueTag.NAMED_ELEMENT ? element(in.getString()) : ValueTag.ELEMENTS.get(code);
        for (int i = 1; i < dimensions; i++) {
            component = component.arrayType();
        }
        Object array = component.isPrimitive() ? primitives(component, code) : references(component, depth);
        charge(Array.getLength(array), depth);
        return array;
    }

    /** Boards are mostly of these two types, which are spared a reflective call for each element. */
    private Object primitives(Class<?> component, int code) {
        if (component == int.class) {
            return in.getInts();
        } else if (component == char.class) {
            return in.getString().toCharArray();
        }
        int length = in.getCount();
        Object array = Array.newInstance(component, length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, ValueTag.getScalar(in, code));
        }
        return array;
    }

    private Object references(Class<?> component, int depth) {
        List<@Nullable Object> elements = elements(depth);
        for (Object element : elements) {
            if (element != null && !component.isInstance(element)) {
                throw new MalformedException("an element of the wrong type");
            }
        }
        return elements.toArray((Object[]) Array.newInstance(component, elements.size()));
    }

    private List<@Nullable Object> elements(int depth) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int left = in.getCount(); left > 0; left--) {
            elements.add(read(depth + 1));
        }
        return elements;
    }

    /** @param known whether it is only to refill an object that exists, and that knows its own order */
    private Object shaped(boolean known, int depth) {
        Shape shape = in.getEnum(Shape.values());
        SortOrder order = in.getEnum(SortOrder.values());
        boolean readOnly = in.getBoolean();
        List<@Nullable Object> contents = elements(depth);
        boolean plain = known || (shape == Shape.FIXED_LIST && !faithful);
        try {
            Object copy = (plain ? shape.plain() : shape).holding(contents, order);
            return readOnly && faithful ? Shape.readOnly(copy) : copy;
        } catch (ClassCastException | NullPointerException | IndexOutOfBoundsException e) {
            throw new MalformedException("contents that the collection cannot hold");
        }
    }

    private Object ofLibrary(int depth) {
        String kind = in.getString();
        @Nullable Object[] parts = elements(depth).toArray();
        try {
            return new LibraryValue(kind, parts).value();
        } catch (RuntimeException e) {
            throw new MalformedException("parts that make no value");
        }
    }

    private Class<?> element(String name) {
        return ValueTypes.isOfJdk(name) ? ValueTypes.named(name) : handles().element(name);
    }

    private void charge(long more, int depth) {
        weight += more;
        deepest = Math.max(deepest, depth);
        if (weight > WEIGHT_LIMIT || depth > ValueTag.DEPTH_LIMIT) {
            throw new MalformedException("a value that is too large or too deep");
        }
    }

    private static final class Slot {
        @Nullable
        Object object;

        boolean begun;
        long weight;

        /** Negative until the contents have been read. */
        int height = -1;
    }
}
