package qilab.web.handmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import qilab.grader.feedback.Source;
import qilab.web.Client;
import qilab.web.SmallCourse;
import qilab.web.account.Account;
import qilab.web.gradebook.School;

class PublishedMarksTest extends InMarkedClass {
    @Test
    void aStudentSeesOnlyTheirOwnFinishedMarksAndOnlyWhilePublished() throws IOException {
        handIn(mei, 80);
        handIn(hua, 50);
        save(chen, view(chen, mei), "#points", "item-names", "6.5", "item-brief", "0", "remark", "theRemark");
        mark(hua, "6.5", "");
        comment(mei, "2", "theComment");
        comment(hua, "2", "theComment");
        String[] secrets = {"6.5", "theRemark", "theComment"};
        assertThat(allSeenBy(mei)).contains("Clear names", "Not published yet").doesNotContain(secrets);
        assertThat(api(as(mei), mei)).hasToString("""
                {"automatic":80,"automaticMax":100,"hand":null,"handMax":10,"total":null,"totalMax":110}""");
        assertThat(api(chen, mei).path("total").asDouble()).isEqualTo(86.5);

        instruct("#published");
        assertThat(allSeenBy(mei)).contains(secrets).contains("Your mark 86.5 / 110", "Exercise total 86.5 / 110");
        assertThat(api(as(mei), mei).path("total").asDouble()).isEqualTo(86.5);
        assertThat(allSeenBy(hua)).doesNotContain(secrets);

        instruct("#published");
        assertThat(allSeenBy(mei)).doesNotContain(secrets);
        assertThat(log()).startsWith("Withdrew the hand marks from students.", "Published the hand marks.");
    }

    @Test
    void aPublishedTotalGivesNoHiddenResultAway() throws IOException {
        handIn(mei, School.withHidden("twice", 50, 33), new Source("Twice.java", SmallCourse.WRONG));
        mark(mei, "7", "2");
        instruct("#published");

        assertThat(as(mei).page(ownPage).select(".sums:not(.items)").text())
                .isEqualTo("Without hidden checks 50 / 60 Marked by hand 9 / 10 Exercise total 59 / 70");
        assertThat(exported(mei)).containsExactly("83", "9", "92");
    }

    @Test
    void aStudentAsksOnceForASecondLookAndReadsTheAnswer() throws IOException {
        handIn(mei, 80);
        mark(mei, "1", "1");
        Client student = as(mei);
        assertThat(student.post(ownPage + "/second-look", "csrf", student.formToken(), "reason", "Early")
                        .statusCode())
                .isEqualTo(409);
        instruct("#published");
        Document page = student.page(ownPage);

        answered(400, student, page, "#second-look", "reason", " ");
        save(student, page, "#second-look", "reason", "Line 3 is <fine>");
        assertThat(answered(409, student, page, "#second-look", "reason", "And line 4")
                        .select(".fault")
                        .text())
                .contains("only once", "And line 4");

        assertThat(chen.page(overview + "?show=asked").select("tbody th").text())
                .isEqualTo("沈美玲 B0412");
        Document opened = view(wu, mei);
        save(chen, view(chen, mei), "#answer", "answer", "You are right");
        answered(409, wu, opened, "#answer", "answer", "No");
        assertThat(chen.page(overview + "?show=asked").select("tbody")).isEmpty();
        assertThat(student.page(ownPage).select("#request .typed, #second-look").eachText())
                .containsExactly("Line 3 is <fine>", "You are right");
        assertThat(log())
                .startsWith(
                        "Answered the request for a second look: You are right",
                        "Asked for a second look: Line 3 is <fine>");
    }

    private String allSeenBy(Account student) throws IOException {
        Client client = as(student);
        return client.page(root + "/").text()
                + client.page(root + "/exercises/twice").text()
                + client.page(ownPage).text()
                + api(client, student);
    }

    private JsonNode api(Client reader, Account student) throws IOException {
        String id = stores.marks().of(student.id(), "twice").work().get(0).id();
        return Client.json(reader.request(root + "/api/submissions/" + id).execute())
                .path("mark");
    }
}
