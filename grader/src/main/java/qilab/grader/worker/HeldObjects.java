package qilab.grader.worker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import qilab.grader.wire.ObjectHandles;
import qilab.grader.wire.SharedValues;
import qilab.grader.wire.UnsendableException;
import qilab.grader.wire.ValueTypes;

/** The submission's objects that a check holds. They live until the next fresh start. */
final class HeldObjects implements ObjectHandles {
    private final ClassLoader loader;
    private final SharedValues shared = new SharedValues();
    private final List<Object> objects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<Class<?>, Object> implicit = new HashMap<>();

    HeldObjects(ClassLoader loader) {
        this.loader = loader;
    }

    SharedValues shared() {
        return shared;
    }

    /** For each class, the object on which a method is called that should have been static. */
    Map<Class<?>, Object> implicit() {
        return implicit;
    }

    ClassLoader loader() {
        return loader;
    }

    /** What a check has constructed is an object to it, even if its class is a collection. */
    int keep(Object object) {
        Integer number = numbers.get(object);
        if (number == null) {
            if (objects.size() == LIMIT) {
                throw new UnsendableException("");
            }
            number = objects.size();
            numbers.put(object, number);
            objects.add(object);
        }
        return number;
    }

    @Override
    public @Nullable Handle handle(Object value) {
        Class<?> type = value.getClass();
        if (name(type) == null || type.isArray()) {
            return null;
        }
        if ((value instanceof Collection<?> || value instanceof Map<?, ?>) && !numbers.containsKey(value)) {
            return null;
        }
        if (value instanceof Enum<?> constant) {
            return new Handle(keep(value), constant.getDeclaringClass().getName(), constant.name());
        }
        // A lambda's class has no class file, so it goes by its interface.
        return new Handle(keep(value), (type.isHidden() ? type.getInterfaces()[0] : type).getName(), "");
    }

    @Override
    public @Nullable Handle lend(Object value) {
        Class<?> type = ValueTypes.lentAs(value);
        return type == null ? null : new Handle(keep(value), type.getName(), "");
    }

    @Override
    public Object object(Handle handle) {
        if (handle.constant().isEmpty()) {
            return objects.get(handle.number());
        }
        for (Object constant : element(handle.type()).getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(handle.constant())) {
                return constant;
            }
        }
        throw new NoSuchFieldError(handle.constant());
    }

    @Override
    public @Nullable String name(Class<?> element) {
        return loader.equals(element.getClassLoader()) ? element.getName() : null;
    }

    @Override
    public Class<?> element(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new NoClassDefFoundError(name);
        }
    }
}
