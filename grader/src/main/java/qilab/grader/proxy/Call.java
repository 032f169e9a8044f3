package qilab.grader.proxy;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call that a check made on a proxy. */
record Call(Method method, Methods.Found found, @Nullable Object[] arguments) {
    /** As a student would write it, such as {@code swap([4, 5, 6], 0, 2)}. */
    String describe() {
        return Stream.of(arguments)
                .map(Values::describe)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    int indexOf(Object argument) {
        for (int index = 0; index < arguments.length; index++) {
            if (arguments[index] == argument) {
                return index;
            }
        }
        throw new Misuse("The array to repeat on is not an argument of " + method.getName());
    }

    static Call only(List<Call> recorded) {
        if (recorded.size() != 1) {
            throw new Misuse("A batched call must make one call on a proxy, not " + recorded.size());
        }
        return recorded.get(0);
    }
}
