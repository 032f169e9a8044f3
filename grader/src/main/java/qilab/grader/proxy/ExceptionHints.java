package qilab.grader.proxy;

import java.util.NoSuchElementException;
import java.util.Optional;
import qilab.grader.feedback.Text;

/** What the exceptions that beginners meet most often mean. */
final class ExceptionHints {
    private ExceptionHints() {}

    static Optional<Text> of(String type, Call call) {
        boolean inMain = call.found().target().isMain();
        if (type.equals(NullPointerException.class.getName()) && (inMain || call.receiver() != null)) {
            return Optional.of(Text.of(
                    "Something on this line is null. Where should it have been given its value?",
                    "這一行用到的某個值是 null。它應該在哪裡被設定？"));
        }
        if (type.equals(NoSuchElementException.class.getName()) && inMain) {
            return Optional.of(Text.of(
                    "The program read more than the input holds. When should it stop reading?",
                    "輸入已經讀完了，程式還想繼續讀。它應該在什麼時候停下來？"));
        }
        return of(type);
    }

    private static Optional<Text> of(String type) {
        return Optional.ofNullable(
                switch (type.replaceFirst("^java\\.(lang|util)\\.", "")) {
                    case "ArrayIndexOutOfBoundsException",
                            "IndexOutOfBoundsException",
                            "StringIndexOutOfBoundsException" ->
                        Text.of(
                                "Indexes run from 0 to the length minus 1. What are the smallest and the largest that this line can use?",
                                "索引的範圍是 0 到「長度減 1」。這一行用到的索引，最小和最大可能是多少？");
                    case "NullPointerException" ->
                        Text.of(
                                "Something on this line is null. The checks do not run main, so a field that only main sets has no value yet.",
                                "這一行用到的某個值是 null。檢查時不會執行 main，所以只在 main 裡設定的欄位還沒有值。");
                    case "ArithmeticException" ->
                        Text.of(
                                "An integer was divided by 0, with / or %. When is the divisor 0?",
                                "整數用 / 或 % 除以 0 了。除數什麼時候會是 0？");
                    case "IllegalArgumentException" ->
                        Text.of(
                                "A method was given a value that it cannot take. Try the first and the last round of your loop by hand.",
                                "某個方法收到它不能接受的值。試著用紙筆算算迴圈的第一圈和最後一圈。");
                    case "NegativeArraySizeException" ->
                        Text.of(
                                "An array cannot have a negative length. Try the smallest input.",
                                "陣列的長度不能是負數。試試看最小的輸入。");
                    case "NumberFormatException" ->
                        Text.of(
                                "The text is not a number. Look for spaces, signs or letters in it.",
                                "這段文字不是數字。看看裡面有沒有空格、符號或字母。");
                    case "NoSuchElementException" ->
                        Text.of(
                                "There was nothing left to read. Keyboard input is empty unless the exercise supplies some.",
                                "已經沒有東西可以讀了。除非題目有提供，否則鍵盤輸入是空的。");
                    case "InputMismatchException" ->
                        Text.of(
                                "The next word of the input is not of the type that was asked for.",
                                "輸入的下一個字詞和要讀取的型別不符。");
                    case "ConcurrentModificationException" ->
                        Text.of(
                                "A collection was changed while a for-each loop was going through it.",
                                "for-each 迴圈還在走訪集合時，集合就被修改了。");
                    case "UnsupportedOperationException" ->
                        Text.of(
                                "Lists from List.of and Arrays.asList cannot grow or shrink. Copy one into a new ArrayList first.",
                                "List.of 和 Arrays.asList 產生的 List 不能增減元素，請先複製到新的 ArrayList。");
                    case "IllegalFormatConversionException",
                            "MissingFormatArgumentException",
                            "UnknownFormatConversionException" ->
                        Text.of(
                                "Each % in a format needs one value of its kind: %d a whole number, %s text, %c a char.",
                                "格式字串裡的每個 % 都要對應一個型別相符的值：%d 是整數，%s 是字串，%c 是字元。");
                    default -> null;
                });
    }
}
