package qilab.grader.style;

import qilab.grader.feedback.Text;

/** What each rule of beginners.xml asks for, and why. */
final class BeginnerLessons {
    private BeginnerLessons() {}

    static Text of(String rule) {
        return switch (rule) {
            case "names" ->
                Text.tr(
                        "Start the name of a variable or a method with a small letter, and each further word with a capital: totalScore, not TotalScore or total_score. Readers can then tell it from a class.");
            case "class-names" ->
                Text.tr(
                        "Start each word of a class's name with a capital: ShoppingCart, not shoppingCart or Shopping_cart. Readers can then tell it from a variable.");
            case "indentation" ->
                Text.tr(
                        "Line up the statements of a block, further in than the line that opens it. The layout then shows what belongs to each method, loop and if.");
            case "braces" ->
                Text.tr(
                        "Put braces around the body of an if, an else or a loop when it starts on a new line. Without them, a second line that you add later only looks as if it belonged there.");
            case "one-statement" ->
                Text.tr(
                        "Write one statement on each line. A second one is easy to overlook, and an error's line number cannot tell them apart.");
            case "stray-semicolon" ->
                Text.tr(
                        "Remove the semicolon that ends no statement. Straight after if (…) or for (…), it becomes the whole body.");
            case "booleans" ->
                Text.tr(
                        "A condition is true or false already, so use it as it is: if (done), not if (done == true), and return x > 0; with no if around it.");
            case "string-equality" ->
                Text.tr(
                        "Compare strings with equals. == asks whether they are the same object, and can be false for the same text.");
            case "empty-catch" ->
                Text.tr(
                        "An empty catch hides that something went wrong. Handle the exception, or say in a comment why nothing needs doing.");
            case "unused-import" ->
                Text.tr(
                        "Remove imports that the code does not use. They send readers looking for something that is not there.");
            case "long-line" ->
                Text.tr(
                        "Keep a line within 120 characters, so that it can be read without scrolling. Break it, or give a part of it a name.");
            case "long-method" ->
                Text.tr(
                        "A method with more than 40 statements is hard to keep in mind. Move each step into a method whose name says what it does.");
            default -> throw new IllegalArgumentException("beginners.xml has a rule without a lesson: " + rule);
        };
    }
}
