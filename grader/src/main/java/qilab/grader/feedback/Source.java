package qilab.grader.feedback;

/**
 * One decoded Java file.
 *
 * @param path where it lay in the submission, with {@code /} between folders
 * @param text its content, with {@code \n} for every line end
 */
public record Source(String path, String text) {
    public Source {
        text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The file's name without its folders. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** A line as a report quotes it, counted from 1; empty if there is no such line. */
    public String quote(int line) {
        return line < 1
                ? ""
                : text.lines().skip(line - 1L).findFirst().map(Visible::code).orElse("");
    }
}
