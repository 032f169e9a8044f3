package qilab.grader.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static FrameReader sent(Object value) throws IOException {
        FrameWriter out = new FrameWriter(Protocol.REPLY);
        new ValueWriter(out, List.of(), List.of()).write(value);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        out.sendTo(bytes);
        FrameReader in = FrameReader.receive(new ByteArrayInputStream(bytes.toByteArray()));
        in.getByte();
        return in;
    }

    private static Object received(Object value) throws IOException {
        return new ValueReader(sent(value), List.of(), List.of()).read();
    }

    @Provide
    Arbitrary<Object> values() {
        Arbitrary<Object> leaves = Arbitraries.oneOf(
                Arbitraries.integers(),
                Arbitraries.longs(),
                Arbitraries.doubles(),
                Arbitraries.chars(),
                Arbitraries.strings().ofMaxLength(8));
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        inner.list().ofMaxSize(3),
                        inner.set().ofMaxSize(3),
                        Arbitraries.maps(leaves, inner).ofMaxSize(3)),
                0,
                3);
    }

    @Property(tries = 300, seed = "3")
    void aValueArrivesEqual(@ForAll("values") Object value) throws IOException {
        assertThat(received(value)).isEqualTo(value);
    }

    @Property(tries = 300, seed = "4")
    void intsOfAnyWidthArriveEqual(@ForAll int[] ints) throws IOException {
        assertThat(received(ints)).isEqualTo(ints);
    }

    @Test
    void textAndCharsArriveEqualOnEitherSideOfOneByte() throws IOException {
        for (String text : List.of("", "a\0", "\u0080\u00ff", "\u00ff\u0100", "a將", "\ud83e", "\uffff\ude60")) {
            char[][] board = {text.toCharArray(), {'.'}};
            assertThat(received(text)).isEqualTo(text);
            assertThat(received(board)).isEqualTo(board);
        }
    }

    @Test
    void whatIsNotPlainDataIsNotSent() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);
        for (Object value : List.of(cycle, new Object(), new int[Protocol.FRAME_LIMIT + 1])) {
            assertThatThrownBy(() -> sent(value)).isInstanceOf(UnsendableException.class);
        }
    }

    @Test
    void aSmallMessageCannotStandForAHugeValue() {
        List<Object> doubled = List.of(1);
        for (int level = 0; level < 60; level++) {
            doubled = List.of(doubled, doubled);
        }
        Object huge = doubled;
        assertThatThrownBy(() -> received(huge)).isInstanceOf(MalformedException.class);
    }

    @Test
    void aTapeCountsOnlyTheOutermostCalls() {
        ScriptedRandom tape = new ScriptedRandom(List.of(new double[] {2}), 24, PortableRandom.strong(1));
        tape.beginCall();

        assertThat(tape.nextInt(10, 13)).isEqualTo(12);
        assertThat(tape.ints(50, 0, 7).toArray()).hasSize(50);
        tape.nextBytes(new byte[99]);
        tape.nextGaussian();

        assertThat(tape.takes().get(0).draws())
                .extracting(RandomDraw::bound)
                .containsExactly(3, RandomDraw.OTHER, RandomDraw.BITS, RandomDraw.OTHER);
    }
}
