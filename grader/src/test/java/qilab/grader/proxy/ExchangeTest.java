package qilab.grader.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import qilab.grader.check.Failure;
import qilab.grader.proxy.StandInObjects.Card;
import qilab.grader.proxy.StandInObjects.Suit;
import qilab.grader.wire.Batch;
import qilab.grader.wire.Ending;
import qilab.grader.wire.Frame;
import qilab.grader.wire.Halt;
import qilab.grader.wire.In;
import qilab.grader.wire.MalformedException;
import qilab.grader.wire.Out;
import qilab.grader.wire.Protocol;
import qilab.grader.wire.Sightings;
import qilab.grader.wire.ValueWriter;

/** Whatever a worker sends, decoding it ends in values, a {@link MalformedException} or a failed check. */
class ExchangeTest {
    private static final int[] TELLING_BYTES = {0, 1, 2, 4, 5, 7, 8, 0x7F, 0x80, 0xFF};

    private static Object[] arguments() {
        int[] shared = {1, 300, -70_000};
        return new Object[] {
            new int[][] {shared, shared, null},
            new ArrayList<>(List.of("將", 'c', 1.5, new TreeSet<>(Set.of(1, 2)))),
            new TreeMap<>(Map.of("key", new long[] {1})),
            new String[] {"a"}
        };
    }

    /** What an honest worker would reply, with every part that a reply can have. */
    private static byte[] reply() throws IOException {
        Out out = new Out(Protocol.REPLY);
        out.putBoolean(true);
        ValueWriter writer = new ValueWriter(out, List.of(), List.of()).with(new StandInObjects());
        writer.write(arguments());
        writer.write(List.of(new boolean[] {true}, new Card[] {StandInObjects.card()}, Suit.HEARTS));
        out.putBoolean(false);
        Halt.write(new Halt(Ending.THREW, 1, "Type", "message", List.of(new Frame("A.java", "m", 3))), out);
        out.putBytes(new byte[] {1, 2});
        new Sightings(new int[] {0}, -1, List.of(new Sightings.Event(0, 1, List.of(1, "a"), new int[] {0, 1, 1})))
                .write(out);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        out.sendTo(bytes);
        return Arrays.copyOfRange(bytes.toByteArray(), 5, bytes.size());
    }

    private static Exchange.Reply read(byte[] bytes) throws NoSuchMethodException {
        Methods.Found found = new Methods.Found(new Batch.Target("A", "m", "()V", true), null);
        Call call = new Call(Object.class.getMethod("toString"), found, null, arguments());
        return new Exchange(List.of(call), 1, Batch.ALL, 0, false, new StandInObjects()).read(new In(bytes));
    }

    private static void isReadOrRefused(byte[] bytes) {
        Throwable thrown = Assertions.catchThrowable(() -> read(bytes).results().forEach(Values::describe));
        assertThat(thrown == null || thrown instanceof MalformedException || thrown instanceof Failure)
                .as("%s", thrown)
                .isTrue();
    }

    @Test
    void anHonestReplyIsRead() throws Exception {
        Exchange.Reply reply = read(reply());
        assertThat(Values.describe(reply.results().get(0))).isEqualTo("[[true], [card], HEARTS]");
        assertThat(reply.halt().frames()).containsExactly(new Frame("A.java", "m", 3));
    }

    @Test
    void everyShortenedReplyIsRefused() throws IOException {
        byte[] whole = reply();
        for (int length = 0; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(part)).isInstanceOf(MalformedException.class);
        }
    }

    @Property(tries = 2_000, seed = "1")
    void randomBytesDoNoHarm(@ForAll byte[] bytes) {
        isReadOrRefused(bytes);
    }

    @Property(tries = 10_000, seed = "2")
    void aDamagedReplyDoesNoHarm(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int changes)
            throws IOException {
        byte[] bytes = reply();
        Random random = new Random(seed);
        for (int change = 0; change < changes; change++) {
            int value = random.nextBoolean() ? TELLING_BYTES[random.nextInt(TELLING_BYTES.length)] : random.nextInt();
            bytes[random.nextInt(bytes.length)] = (byte) value;
        }
        isReadOrRefused(bytes);
    }
}
