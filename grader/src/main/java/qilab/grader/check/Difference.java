package qilab.grader.check;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** Words the first difference between two outputs. */
final class Difference {
    private static final int QUOTED = 80;

    private Difference() {}

    /** @param index of the first line that differs, from 0 */
    static Failure at(int index, List<String> wanted, List<String> printed) {
        int line = index + 1;
        if (printed.isEmpty()) {
            return new Failure(
                            "Nothing was printed. The first line should be {0}.",
                            "沒有印出任何內容，第一行應該是{0}。", quoted(wanted.get(0), 0))
                    .hint(
                            "Only what goes to System.out counts. Is the line that prints ever reached?",
                            "只有印到 System.out 的內容才算數。程式有執行到負責輸出的那一行嗎？");
        }
        if (index < wanted.size() && (index == printed.size() || lacks(printed, wanted, index))) {
            return new Failure(
                            "Line {0} of the output is missing: {1}.",
                            "輸出少了第 {0} 行：{1}。", line, quoted(wanted.get(index), 0))
                    .hint("Does a loop stop too early, or a condition skip this case?", "是不是迴圈太早結束，或是某個條件漏掉了這種情況？");
        }
        if (index == wanted.size() || lacks(wanted, printed, index)) {
            return new Failure(
                            "Line {0} of the output should not be there: {1}.",
                            "輸出多了第 {0} 行：{1}。", line, quoted(printed.get(index), 0))
                    .hint(
                            "Print only what the task shows. A prompt or a debugging line counts too, and so does one more round of a loop.",
                            "只印出題目要求的內容。提示文字、除錯訊息，或是迴圈多跑的一圈，都算在輸出裡。");
        }
        String right = wanted.get(index);
        String wrong = printed.get(index);
        int same =
                Arrays.mismatch(right.codePoints().toArray(), wrong.codePoints().toArray());
        int skipped = same < QUOTED - 10 ? 0 : same - QUOTED / 2;
        return new Failure(
                        "Line {0} of the output should be {1}, but it is {2}.",
                        "輸出的第 {0} 行應該是{1}，實際上是{2}。", line, quoted(right, skipped), quoted(wrong, skipped))
                .hint(hint(right, wrong, String.join("", wanted).equals(String.join("", printed))));
    }

    /** Whether one text is the other without some lines that start at the index. */
    private static boolean lacks(List<String> shorter, List<String> longer, int index) {
        int gap = longer.size() - shorter.size();
        return gap > 0 && longer.subList(index + gap, longer.size()).equals(shorter.subList(index, shorter.size()));
    }

    private static Text hint(String right, String wrong, boolean onlyLineEnds) {
        if (onlyLineEnds) {
            return Text.of(
                    "Only the line breaks differ. println ends a line, and print does not.",
                    "只有換行的位置不同。println 會換行，print 不會。");
        } else if (right.equalsIgnoreCase(wrong)) {
            return Text.of("Only the capital letters differ.", "只有英文大小寫不同。");
        } else if (right.replaceAll("\\h", "").equals(wrong.replaceAll("\\h", ""))) {
            return Text.of("Only the spaces differ. Count them in the task's example.", "只有空格不同，請數一數題目範例裡的空格。");
        } else if (narrow(right).equals(narrow(wrong))) {
            return Text.of(
                    "A character is full-width where it should be half-width, or the other way round. Check your input method.",
                    "有字元的全形和半形弄反了，請檢查輸入法。");
        } else if (withoutNumbers(right).equals(withoutNumbers(wrong))) {
            return Text.of(
                    "The words are right, but a number is not. Work this case out by hand, and mind integer division and the decimal places.",
                    "文字都對，但有數字不對。用紙筆算一次這個例子，並注意整數除法和小數位數。");
        } else if (!right.isEmpty() && wrong.endsWith(right)) {
            return Text.of(
                    "Something extra comes first on this line. Is it a prompt that the task does not ask for?",
                    "這一行的前面多了東西。是不是題目沒有要求的提示文字？");
        }
        return Text.of(
                "Compare the two lines character by character, from the first difference.", "從第一個不同的地方開始，一個字一個字比對這兩行。");
    }

    private static String narrow(String line) {
        return Normalizer.normalize(line, Normalizer.Form.NFKC).replace(" ", "");
    }

    private static String withoutNumbers(String line) {
        return line.replaceAll("-?\\d+(\\.\\d+)?", "0");
    }

    private static Text quoted(String line, int skipped) {
        String rest = skipped == 0 ? line : "…" + line.substring(line.offsetByCodePoints(0, skipped));
        return line.isEmpty()
                ? Text.of("an empty line", "空白行")
                : Text.of("\"{0}\"", "「{0}」", Visible.shortened(rest, QUOTED));
    }
}
