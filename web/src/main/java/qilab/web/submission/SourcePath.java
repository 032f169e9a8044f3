package qilab.web.submission;

import java.util.regex.Pattern;

/** The paths that a request may give its files. They end up in downloaded zips, so none may lead out of one. */
public final class SourcePath {
    private static final Pattern UNSAFE = Pattern.compile("^/|/$|(^|/)\\.\\.(/|$)|[\\p{Cc}\\\\]");
    private static final int MOST_CHARACTERS = 1000;

    private SourcePath() {}

    public static boolean isSafe(String path) {
        return !path.isBlank()
                && path.length() <= MOST_CHARACTERS
                && !UNSAFE.matcher(path).find();
    }
}
