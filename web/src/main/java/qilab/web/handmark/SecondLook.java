package qilab.web.handmark;

import qilab.web.http.FormVersion;

/**
 * A student's request to have their hand marks looked at again.
 *
 * @param answer empty while it is open
 */
record SecondLook(String reason, String answer) {
    public boolean isOpen() {
        return answer.isEmpty();
    }

    public String stamp() {
        return FormVersion.stampOf(answer);
    }
}
