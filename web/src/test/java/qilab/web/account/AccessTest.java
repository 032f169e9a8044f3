package qilab.web.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.Connection;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.SmallCourse;
import qilab.web.TestClassroom;
import qilab.web.http.Role;

class AccessTest {
    @TempDir
    static Path folder;

    static TestClassroom classroom;

    @BeforeAll
    static void start() throws IOException {
        classroom = new TestClassroom(folder, SmallCourse.in(folder));
    }

    @AfterAll
    static void stop() {
        if (classroom != null) {
            classroom.close();
        }
    }

    @Test
    void aStrangerIsSentToSignInAndComesBackToThePage() throws IOException {
        Connection.Response answer = classroom
                .stranger()
                .request("/exercises/twice?lang=en")
                .followRedirects(false)
                .execute();

        assertThat(answer.statusCode()).isEqualTo(303);
        assertThat(answer.header("Location")).isEqualTo("/sign-in?next=%2Fexercises%2Ftwice%3Flang%3Den");
    }

    @Test
    void onlyStaffSeeTheirNavigation() throws IOException {
        assertThat(classroom.student("007", "王小明").page("/").select("nav.staff"))
                .isEmpty();
        assertThat(classroom.assistant().page("/").select("nav.staff a[href=/staff/people]"))
                .hasSize(1);
    }

    @Test
    void aTokenOpensNoPage() throws IOException {
        String token = classroom.token(classroom.account(Role.STUDENT, "007", "王小明"));

        assertThat(classroom
                        .stranger()
                        .request("/")
                        .header("Authorization", "Bearer " + token)
                        .followRedirects(false)
                        .execute()
                        .statusCode())
                .isEqualTo(303);
    }
}
