package qilab.grader.proxy;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qilab.grader.check.Student;
import qilab.grader.wire.Batch;
import qilab.grader.wire.Generator;

/** Makes proxies, and turns calls on them into round trips: one at a time, or recorded and sent together. */
public final class RemoteStudent implements Student {
    /** Long batches travel in parts, so that no reply nears the size of a frame. */
    private static final int CALLS_PER_TRIP = 2_000;

    private static final int INTS_PER_TRIP = 1_000_000;

    private final Session session;
    private @Nullable List<Call> recorded;

    public RemoteStudent(Session session) {
        this.session = session;
    }

    /** @param type an interface whose abstract methods are static methods of the exercise's class */
    public <T> T proxy(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this::invoke));
    }

    @Override
    public String output(Runnable calls) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        session.printingTo(buffer, calls);
        return Printed.decode(buffer.toByteArray());
    }

    @Override
    public void input(String text) {
        session.input(text);
    }

    @Override
    public Random random(long seed) {
        return Generator.strong(seed);
    }

    @Override
    @SuppressWarnings("ReturnValueIgnored") // A call that is only being recorded returns a placeholder.
    public <I, R> List<R> map(List<I> inputs, Function<I, R> call) {
        return cast(batch(inputs, call::apply));
    }

    @Override
    public <I> void each(List<I> inputs, Consumer<I> call) {
        batch(inputs, call);
    }

    @Override
    public List<int[]> repeat(int times, int[] array, Runnable call) {
        Call only = record(call);
        return cast(repeat(only, times, only.indexOf(array), Math.max(1, INTS_PER_TRIP / (array.length + 2))));
    }

    @Override
    @SuppressWarnings("ReturnValueIgnored") // As in map.
    public <R> List<R> repeat(int times, Supplier<R> call) {
        return cast(repeat(record(call::get), times, Batch.RESULT, 5 * CALLS_PER_TRIP));
    }

    private List<@Nullable Object> repeat(Call call, int times, int keep, int perTrip) {
        List<@Nullable Object> results = new ArrayList<>(times);
        while (results.size() < times) {
            results.addAll(session.perform(List.of(call), Math.min(perTrip, times - results.size()), keep));
        }
        return results;
    }

    private <I> List<@Nullable Object> batch(List<I> inputs, Consumer<I> call) {
        List<Call> calls =
                inputs.stream().map(input -> record(() -> call.accept(input))).toList();
        List<@Nullable Object> results = new ArrayList<>();
        for (int start = 0; start < calls.size(); start += CALLS_PER_TRIP) {
            results.addAll(session.perform(
                    calls.subList(start, Math.min(calls.size(), start + CALLS_PER_TRIP)), 1, Batch.ALL));
        }
        return results;
    }

    private Call record(Runnable call) {
        List<Call> calls = new ArrayList<>(1);
        recorded = calls;
        try {
            call.run();
        } finally {
            recorded = null;
        }
        return Call.only(calls);
    }

    private @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        Call call = session.call(method, arguments == null ? new Object[0] : arguments);
        if (recorded == null) {
            return session.perform(List.of(call), 1, Batch.ALL).get(0);
        }
        recorded.add(call);
        Class<?> type = method.getReturnType();
        return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
    }

    @SuppressWarnings("unchecked") // The session has held each result against the type that the proxy declares.
    private static <R> List<R> cast(List<?> results) {
        return (List<R>) results;
    }
}
