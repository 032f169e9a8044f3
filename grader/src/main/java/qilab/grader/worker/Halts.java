package qilab.grader.worker;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.wire.Ending;
import qilab.grader.wire.Frame;
import qilab.grader.wire.Halt;
import qilab.grader.wire.UnsendableException;
import qilab.grader.worker.hook.Stop;

/** Turns whatever ended a call into plain data. */
final class Halts {
    private static final int MESSAGE_LIMIT = 500;

    /** Given up when the submission has filled the heap, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private static byte @Nullable [] reserve;

    private static volatile boolean exitAllowed;

    private Halts() {}

    static void reserveMemory() {
        reserve = new byte[512 * 1024];
    }

    static Halt of(Throwable caught) {
        Throwable thrown = unwrapped(unwrapped(caught));
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        Halt stopped = pending();
        if (stopped != null) {
            return stopped;
        }
        if (thrown instanceof UnsendableException) {
            return new Halt(Ending.UNSENDABLE, 0, String.valueOf(thrown.getMessage()), "", List.of());
        }
        Ending ending = thrown instanceof StackOverflowError
                ? Ending.STACK
                : thrown instanceof OutOfMemoryError ? Ending.HEAP : Ending.THREW;
        String type = thrown.getClass().getName();
        try {
            String message = thrown.getMessage();
            String shortened = message == null ? "" : message.substring(0, Math.min(message.length(), MESSAGE_LIMIT));
            StackTraceElement[] stack = thrown.getStackTrace();
            return new Halt(ending, stack.length > 0 && isOwn(stack[0]) ? 1 : 0, type, shortened, frames(stack));
        } catch (RuntimeException | Error overridden) {
            // Both methods may be the submission's own.
            return new Halt(ending, 0, type, "", List.of());
        }
    }

    /** The stop that the submission has met, whether or not it caught it. */
    static @Nullable Halt pending() {
        Stop stop = Stop.pending();
        return stop == null ? null : new Halt(stop.ending(), stop.detail(), "", "", frames(stop.getStackTrace()));
    }

    static void allowExit(boolean allowed) {
        exitAllowed = allowed;
    }

    /** As {@link #pending}, but a {@code main} that has exited is left to finish its reply. */
    static @Nullable Halt urgent() {
        Halt halt = pending();
        return halt != null && halt.ending() == Ending.EXITED && exitAllowed ? null : halt;
    }

    static List<Frame> frames(StackTraceElement[] stack) {
        List<Frame> frames = new ArrayList<>();
        for (StackTraceElement element : stack) {
            if (isOwn(element) && frames.size() < Frame.LIMIT) {
                frames.add(new Frame(
                        String.valueOf(element.getFileName()), element.getMethodName(), element.getLineNumber()));
            }
        }
        return frames;
    }

    private static boolean isOwn(StackTraceElement element) {
        return SubmissionLoader.NAME.equals(element.getClassLoaderName());
    }

    private static Throwable unwrapped(Throwable thrown) {
        Class<?> type = thrown.getClass();
        boolean wrapper = type == InvocationTargetException.class || type == ExceptionInInitializerError.class;
        Throwable cause = wrapper ? thrown.getCause() : null;
        return cause == null ? thrown : cause;
    }
}
