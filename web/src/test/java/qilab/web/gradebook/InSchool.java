package qilab.web.gradebook;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.account.Account;

/** Each test has a classroom of its own, with two students. */
abstract class InSchool {
    School school;
    Account ming;
    Account hua;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        school = new School(folder);
        ming = school.enrol("007", "王小明", "A");
        hua = school.enrol("008", "Hua Lin", "B");
    }

    @AfterEach
    void close() {
        if (school != null) {
            school.close();
        }
    }

    /** Some text of a page, as a student sees it. */
    String seen(Account student, String path, String selector) throws IOException {
        return school.site.signedIn(student).page(path).select(selector).text();
    }
}
