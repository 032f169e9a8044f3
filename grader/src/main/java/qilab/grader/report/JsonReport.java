package qilab.grader.report;

import qilab.grader.feedback.Language;

/** The report that programs read. */
public final class JsonReport {
    private JsonReport() {}

    /** One line, with no line end. */
    public static String render(Report report, Language language) {
        return ReportWriter.write(report, language);
    }
}
