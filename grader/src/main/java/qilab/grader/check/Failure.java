package qilab.grader.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/** Fails a check with feedback that teaches. Any other failed assertion fails it too, with its plain message. */
public class Failure extends AssertionError {
    private static final long serialVersionUID = 1;

    private final transient List<Evidence> evidence = new ArrayList<>();
    private transient Text text;
    private transient @Nullable Text hint;
    private transient Evidence.@Nullable Place place;
    private int points;

    /** @param text what happened, concretely */
    public Failure(Text text) {
        this.text = text;
    }

    /** What happened, as {@link Text#of} takes it. */
    public Failure(String en, String zhTw, Object... arguments) {
        this(Text.of(en, zhTw, arguments));
    }

    /** Puts a sentence first, such as the input that was tried. */
    public Failure after(Text context) {
        text = context.then(text);
        return this;
    }

    /** What to think about. It leads to the idea, gives no line of the answer, and is the same for the same mistake. */
    public Failure hint(Text idea) {
        hint = idea;
        return this;
    }

    public Failure hint(String en, String zhTw, Object... arguments) {
        return hint(Text.of(en, zhTw, arguments));
    }

    public @Nullable Text hint() {
        return hint;
    }

    /** The line to look at. By default, the start of the method that the check called last. */
    public Failure at(Evidence.@Nullable Place line) {
        place = line;
        return this;
    }

    /** Partial credit, which must be less than the check's points. */
    public Failure earning(int partOfThePoints) {
        points = partOfThePoints;
        return this;
    }

    public Failure showing(Evidence picture) {
        evidence.add(picture);
        return this;
    }

    public Text text() {
        return text;
    }

    public Evidence.@Nullable Place place() {
        return place;
    }

    public int points() {
        return points;
    }

    public List<Evidence> evidence() {
        return List.copyOf(evidence);
    }

    @Override
    public String getMessage() {
        return text.en();
    }
}
