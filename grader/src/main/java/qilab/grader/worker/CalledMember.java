package qilab.grader.worker;

import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import qilab.grader.wire.CallBatch;

/** The method, constructor or field that a batch names. An object to call it on travels after the arguments. */
final class CalledMember {
    private final AccessibleObject member;
    private final boolean isMain;
    private final HeldObjects kept;

    /** Also runs the class's static initialiser, whose output is no part of any call's, unless that call is main. */
    CalledMember(CallBatch.Target target, HeldObjects kept) throws ReflectiveOperationException {
        this.member = find(Class.forName(target.className(), !target.isMain(), kept.loader()), target);
        this.isMain = target.isMain();
        this.kept = kept;
        member.setAccessible(true);
    }

    @Nullable
    Object call(Object[] arguments) throws ReflectiveOperationException {
        if (member instanceof Method method) {
            int count = method.getParameterCount();
            boolean withoutArguments =
                    isMain && arguments.length == 1 && arguments[0] instanceof String[] && count == 0;
            return arguments.length == count || withoutArguments
                    ? method.invoke(implicitObject(method), withoutArguments ? new Object[0] : arguments)
                    : method.invoke(arguments[count], Arrays.copyOf(arguments, count));
        }
        if (member instanceof Field field) {
            return field.get(arguments.length == 0 ? null : arguments[0]);
        }
        Object made = ((Constructor<?>) member).newInstance(arguments);
        kept.keep(made);
        return made;
    }

    /** What Java's launcher would make for a method that is not static. Each run of main gets its own. */
    private @Nullable Object implicitObject(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Object object = kept.implicit().get(method.getDeclaringClass());
        if (object == null || isMain) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            object = constructor.newInstance();
            kept.implicit().put(method.getDeclaringClass(), object);
        }
        return object;
    }

    private static AccessibleObject find(Class<?> owner, CallBatch.Target target) throws ReflectiveOperationException {
        if (!target.descriptor().startsWith("(")) {
            return owner.getDeclaredField(target.name());
        }
        if (target.name().equals("<init>")) {
            for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
                if (fits(target, void.class, constructor.getParameterTypes())) {
                    return constructor;
                }
            }
        }
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(target.name())
                    && fits(target, method.getReturnType(), method.getParameterTypes())) {
                return method;
            }
        }
        throw new NoSuchMethodException(target.name());
    }

    private static boolean fits(CallBatch.Target target, Class<?> result, Class<?>[] parameters) {
        return MethodType.methodType(result, parameters)
                .toMethodDescriptorString()
                .equals(target.descriptor());
    }
}
