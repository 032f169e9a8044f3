package qilab.grader.worker.trace;

import static qilab.grader.wire.RecordedObject.CELL_LIMIT;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import qilab.grader.wire.RecordedObject.Kind;
import qilab.grader.wire.RecordingRequest;

/**
 * Reads what an object holds. It reads the fields of the submission's and the exercise's classes, and asks the JDK's
 * collections for their elements. Of a test's own class it tells nothing, not even the name.
 */
final class ObjectReader {
    private static final int NUMBER_BITS = 1024;

    private final Set<String> stepped;
    private final Set<String> open;
    private final Map<String, ClassShape> shapes = new HashMap<>();

    /** @param cells for a map, each key and then its value */
    record Contents(Kind kind, String type, int length, List<String> fields, List<@Nullable Object> cells) {}

    /** @param mayAsk whether its methods are the JDK's, or else are refused by {@link StepRecorder#enter} */
    private record ClassShape(Class<?> type, String name, List<Field> fields, List<Field> statics, boolean mayAsk) {}

    ObjectReader(RecordingRequest request) {
        stepped = new HashSet<>(request.stepped());
        open = new HashSet<>(stepped);
        open.addAll(request.given());
    }

    Contents read(Object object) throws IllegalAccessException {
        ClassShape shape = shape(object.getClass());
        if (object.getClass().isArray()) {
            int length = Array.getLength(object);
            List<@Nullable Object> cells = new ArrayList<>(Math.min(length, CELL_LIMIT));
            for (int i = 0; i < Math.min(length, CELL_LIMIT); i++) {
                cells.add(element(object, i));
            }
            return new Contents(Kind.ARRAY, shape.name(), length, List.of(), cells);
        }
        try {
            Contents asked = shape.mayAsk() && shape.fields().isEmpty() ? ask(object, shape.name()) : null;
            if (asked != null) {
                return asked;
            }
        } catch (RuntimeException | StepRecorder.Refusal e) {
            // It is being changed, or would have to run the submission's code to answer.
        }
        return open.contains(object.getClass().getName()) || !shape.fields().isEmpty()
                ? fields(Kind.FIELDS, shape.name(), shape.fields(), object)
                : new Contents(Kind.OPAQUE, shape.name(), 0, List.of(), List.of());
    }

    /** @param type one that is initialised, or that this thread is initialising */
    Contents statics(Class<?> type) throws IllegalAccessException {
        return fields(Kind.STATICS, shape(type).name(), shape(type).statics(), null);
    }

    boolean hasStatics(Class<?> type) {
        return !shape(type).statics().isEmpty();
    }

    /** Its class, and its message unless the submission's code would have to make that. */
    String describe(Throwable thrown) {
        ClassShape shape = shape(thrown.getClass());
        try {
            String message = shape.mayAsk() ? thrown.getMessage() : null;
            return message == null ? shape.name() : shape.name().concat(": ").concat(Literals.start(message));
        } catch (RuntimeException | StepRecorder.Refusal e) {
            return shape.name();
        }
    }

    private static @Nullable Object element(Object array, int index) {
        if (array instanceof int[] numbers) {
            return numbers[index];
        }
        return array instanceof Object[] objects ? objects[index] : Array.get(array, index);
    }

    private static Contents fields(Kind kind, String type, List<Field> fields, @Nullable Object owner)
            throws IllegalAccessException {
        List<String> names = new ArrayList<>();
        List<@Nullable Object> cells = new ArrayList<>();
        for (Field field : fields.subList(0, Math.min(fields.size(), CELL_LIMIT))) {
            names.add(field.getName());
            cells.add(field.get(owner));
        }
        return new Contents(kind, type, fields.size(), names, cells);
    }

    private static @Nullable Contents ask(Object object, String type) {
        List<@Nullable Object> cells = new ArrayList<>();
        if (object instanceof Collection<?> collection) {
            for (Iterator<?> all = collection.iterator(); cells.size() < CELL_LIMIT && all.hasNext(); ) {
                cells.add(all.next());
            }
            int length = Math.max(collection.size(), cells.size());
            return new Contents(object instanceof List<?> ? Kind.LIST : Kind.SET, type, length, List.of(), cells);
        }
        if (object instanceof Map<?, ?> map) {
            Iterator<? extends Map.Entry<?, ?>> all = map.entrySet().iterator();
            while (cells.size() < 2 * CELL_LIMIT && all.hasNext()) {
                Map.Entry<?, ?> entry = all.next();
                cells.add(entry.getKey());
                cells.add(entry.getValue());
            }
            return new Contents(Kind.MAP, type, Math.max(map.size(), cells.size() / 2), List.of(), cells);
        }
        if (object instanceof Optional<?> optional) {
            cells.add(optional.orElse(null));
            return new Contents(Kind.FIELDS, type, 1, List.of("value"), cells);
        }
        if (object instanceof StringBuilder || object instanceof StringBuffer) {
            cells.add(Literals.start((CharSequence) object));
        } else if (printsItself(object)) {
            cells.add(Literals.start(object.toString()));
        } else if (object instanceof Throwable thrown) {
            cells.add(thrown.getMessage());
        }
        return cells.isEmpty() ? null : new Contents(Kind.TEXT, type, 1, List.of(), cells);
    }

    private static boolean printsItself(Object object) {
        if (object instanceof BigDecimal number) {
            return number.unscaledValue().bitLength() <= NUMBER_BITS;
        }
        return (object instanceof BigInteger number && number.bitLength() <= NUMBER_BITS)
                || object instanceof AtomicInteger
                || object instanceof AtomicLong
                || object instanceof AtomicBoolean
                || object.getClass().getPackageName().equals("java.time");
    }

    /** By name, as a class's hash is an identity hash. A check may load a class of that name anew. */
    private ClassShape shape(Class<?> type) {
        ClassShape shape = shapes.get(type.getName());
        if (shape == null || shape.type() != type) {
            List<Field> fields = new ArrayList<>();
            boolean mayAsk = true;
            for (Class<?> part = type; part != null; part = part.getSuperclass()) {
                fields.addAll(0, declared(part, false));
                mayAsk &= isJdk(part) || stepped.contains(part.getName());
            }
            shape = new ClassShape(type, name(type), fields, declared(type, true), mayAsk);
            shapes.put(type.getName(), shape);
        }
        return shape;
    }

    private List<Field> declared(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        for (Field field : open.contains(type.getName()) ? type.getDeclaredFields() : new Field[0]) {
            if (Modifier.isStatic(field.getModifiers()) == statics && !field.isSynthetic() && !field.isEnumConstant()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    /** That of the nearest class that a student can know. */
    private String name(Class<?> type) {
        if (type.isArray()) {
            return name(type.getComponentType()).concat("[]");
        } else if (type.isHidden()) {
            return "lambda";
        }
        boolean known = open.contains(type.getName())
                ? !type.isAnonymousClass()
                : isJdk(type) && Modifier.isPublic(type.getModifiers()) && !Modifier.isAbstract(type.getModifiers());
        if (known || type.isPrimitive() || (type.isInterface() && isJdk(type))) {
            return type.getSimpleName();
        }
        for (Class<?> kind : List.of(List.class, Set.class, Map.class, Collection.class, Iterator.class)) {
            if (kind.isAssignableFrom(type)) {
                return kind.getSimpleName();
            }
        }
        return type.isInterface() ? "Object" : name(type.getSuperclass());
    }

    private static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null;
    }
}
