package qilab.web.handmark;

import qilab.web.http.FormVersion;

/**
 * A marker's words on one line of one attempt.
 *
 * @param line from 1
 * @param text empty once it has been removed
 */
record LineComment(String id, int attempt, String path, int line, String text) {
    public String stamp() {
        return FormVersion.stampOf(text);
    }
}
