package qilab.grader.wire;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the values of one call, or of its reply.
 *
 * <p>Arrays and collections are numbered as they are met. A reply carries on with the call's numbers, which is how the
 * caller learns that an array is one of its own, changed in place, and that two references are to one object.
 */
public final class ValueWriter {
    private final FrameWriter out;
    private final List<? extends Random> generators;
    private final List<Object> objects;
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>(4);

    /** False while an object's contents are being written, and true afterwards. */
    private final IdentityHashMap<Object, Boolean> written = new IdentityHashMap<>(4);

    private @Nullable ObjectHandles handles;
    private boolean arguments;

    /** @param known the objects that the other side knows by number already */
    public ValueWriter(FrameWriter out, List<? extends Random> generators, List<Object> known) {
        this.out = out;
        this.generators = generators;
        this.objects = new ArrayList<>(known);
        for (int number = 0; number < objects.size(); number++) {
            numbers.put(objects.get(number), number);
        }
    }

    /** Lets references to the submission's objects be written too. */
    public ValueWriter with(ObjectHandles known) {
        handles = known;
        return this;
    }

    /** Refuses a collection with a comparator of its own, whose copy would misplace what the student adds. */
    public ValueWriter forArguments() {
        arguments = true;
        return this;
    }

    /** The arrays and collections so far, by number. */
    public List<Object> objects() {
        return objects;
    }

    /** @throws UnsendableException if the value is not plain data */
    public void write(@Nullable Object value) {
        write(value, 0);
    }

    private void write(@Nullable Object value, int depth) {
        if (value instanceof String text) {
            out.putByte(ValueTag.STRING);
            out.putString(text);
            return;
        }
        ObjectHandles.Handle handle = value == null || handles == null ? null : handles.handle(value);
        if (value == null) {
            out.putByte(ValueTag.NULL);
        } else if (handle != null) {
            handle(handle);
        } else if (value.getClass().isArray() || Shape.of(value) != null) {
            container(value, depth);
        } else if (value instanceof Random && generators.contains(value)) {
            out.putByte(ValueTag.GENERATOR);
            out.putInt(generators.indexOf(value));
        } else {
            int code = ValueTag.ELEMENTS.indexOf(value.getClass()) - ValueTag.PRIMITIVES;
            if (code < 0 || code >= ValueTag.PRIMITIVES) {
                ofLibrary(value, depth);
                return;
            }
            out.putByte(ValueTag.SCALAR);
            out.putByte(code);
            ValueTag.putScalar(out, value);
        }
    }

    private void container(Object value, int depth) {
        Boolean complete = written.putIfAbsent(value, false);
        if (depth >= ValueTag.DEPTH_LIMIT || Boolean.FALSE.equals(complete)) {
            throw new UnsendableException("");
        }
        if (complete != null) {
            begin(ValueTag.AGAIN, value);
            return;
        }
        Shape shape = Shape.of(value);
        if (shape == null) {
            begin(ValueTag.ARRAY, value);
            array(value, depth);
        } else {
            collection(value, shape, depth);
        }
        written.put(value, true);
    }

    @SuppressWarnings("unchecked") // The comparator is that of these elements.
    private void collection(Object value, Shape shape, int depth) {
        @Nullable Object[] contents = Shape.contents(value);
        boolean readOnly = Shape.isReadOnly(value);
        if (!readOnly && (shape == Shape.LIST || shape == Shape.SET || shape == Shape.MAP)) {
            begin(shape == Shape.LIST ? ValueTag.LIST : shape == Shape.SET ? ValueTag.SET : ValueTag.MAP, value);
        } else {
            Comparator<?> comparator = SortOrder.comparatorOf(value);
            SortOrder order = SortOrder.of(comparator);
            if (order == SortOrder.AS_SENT && arguments && !(comparator instanceof SortOrder.FirstSeen)) {
                throw new UnsendableException(Comparator.class.getName());
            }
            if (shape == Shape.PRIORITY_QUEUE) {
                Arrays.sort(contents, (Comparator<@Nullable Object>) comparator);
            }
            begin(ValueTag.SHAPED, value);
            out.putEnum(shape);
            out.putEnum(order);
            out.putBoolean(readOnly);
        }
        elements(contents, depth);
    }

    private void ofLibrary(Object value, int depth) {
        ObjectHandles.Handle lent = handles == null ? null : handles.lend(value);
        if (lent != null) {
            handle(lent);
            return;
        }
        LibraryValue parts = LibraryValue.of(value);
        if (parts == null || depth >= ValueTag.DEPTH_LIMIT) {
            throw new UnsendableException(parts == null ? value.getClass().getName() : "");
        }
        out.putByte(ValueTag.LIBRARY);
        out.putString(parts.kind());
        elements(parts.parts(), depth);
    }

    private void handle(ObjectHandles.Handle handle) {
        out.putByte(ValueTag.HANDLE);
        out.putInt(handle.number());
        out.putString(handle.type());
        out.putString(handle.constant());
    }

    private void begin(int tag, Object value) {
        Integer number = numbers.get(value);
        if (number == null) {
            number = objects.size();
            numbers.put(value, number);
            objects.add(value);
        }
        out.putByte(tag);
        out.putInt(number);
    }

    private void array(Object array, int depth) {
        Class<?> element = array.getClass();
        int dimensions = 0;
        for (; element.isArray(); element = element.getComponentType()) {
            dimensions++;
        }
        int code = 0;
        while (!ValueTag.ELEMENTS.get(code).isAssignableFrom(element)) {
            code++;
        }
        String name = handles == null || element.isPrimitive() ? null : handles.name(element);
        if (name == null
                && ValueTag.ELEMENTS.get(code) != element
                && ValueTypes.isOfJdk(element.getName())
                && ValueTypes.crosses(element)) {
            name = element.getName();
        }
        out.putByte(name == null ? code : ValueTag.NAMED_ELEMENT);
        out.putByte(dimensions);
        if (name != null) {
            out.putString(name);
        }
        if (array instanceof int[] ints) {
            out.putInts(ints);
        } else if (array instanceof char[] chars) {
            out.putString(new String(chars));
        } else if (array instanceof Object[] references) {
            elements(references, depth);
        } else {
            out.putInt(Array.getLength(array));
            for (int i = 0; i < Array.getLength(array); i++) {
                ValueTag.putScalar(out, Array.get(array, i));
            }
        }
    }

    private void elements(@Nullable Object[] elements, int depth) {
        out.putInt(elements.length);
        for (Object element : elements) {
            write(element, depth + 1);
        }
    }
}
