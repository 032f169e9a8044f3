package qilab.grader.compile.select;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import qilab.grader.compile.javac.Javac;
import qilab.grader.compile.javac.Syntax;
import qilab.grader.compile.text.Rewrite.Edit;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * What to compile of a submission.
 *
 * @param mainClass the name that the answer has after the edits
 * @param parts the answer's file comes first
 */
public record Selection(String mainClass, List<Part> parts, List<Text> notes) {

    /**
     * One file. If it has syntax errors, its edits mean nothing.
     *
     * @param leftOut the imports and classes that the edits remove
     */
    public record Part(Source source, boolean given, Syntax syntax, List<Edit> edits, List<Tree> leftOut) {}

    /** @throws Unusable if no class can be the answer, or rival ones can */
    public static Selection of(
            Javac javac, String className, List<Source> sources, List<Source> given, List<Source> skeletonSources) {
        Inventory inventory = new Inventory(
                javac.platform(), SourceFile.parse(javac, sources, false), SourceFile.parse(javac, given, true));
        Skeleton skeleton = new Skeleton(javac, skeletonSources);
        Candidates candidates = new Candidates(className, inventory, skeleton);
        List<TopClass> found = candidates.find();
        List<TopClass> edited = skeleton.workedOn(found);

        Reach reach = Reach.of(edited.get(0), className, inventory, skeleton);
        TopClass answer = reach.answer();
        for (TopClass other : edited.subList(1, edited.size())) {
            boolean sameErrors =
                    other.file().equals(answer.file()) && other.file().isBroken();
            if (!sameErrors && !reach.isCopyOf(Reach.of(other, className, inventory, skeleton))) {
                throw new Unusable(Wording.rivals(className, edited));
            }
        }

        List<Text> notes = new ArrayList<>();
        if (!answer.name().equals(className) && !answer.file().isBroken()) {
            notes.add(Wording.otherName(className, answer));
        }
        List<TopClass> unanswered =
                found.stream().filter(type -> !edited.contains(type)).toList();
        if (!unanswered.isEmpty()) {
            notes.add(Wording.skeletonLeftOut(answer, unanswered));
        }
        List<TopClass> lookalikes = candidates.withEveryMethod().stream()
                .filter(type -> !found.contains(type) && !reach.files().containsKey(type.file()))
                .toList();
        if (!lookalikes.isEmpty()) {
            notes.add(Wording.lookalikes(answer, lookalikes));
        }
        notes.addAll(reach.notes());
        inventory.editedCopies().forEach(copy -> notes.add(Wording.replacedByGiven(copy)));

        Flattening flattening = new Flattening(reach, className, inventory);
        return new Selection(flattening.nameOf(answer), flattening.parts(), notes);
    }
}
