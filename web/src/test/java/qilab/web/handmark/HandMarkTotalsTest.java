package qilab.web.handmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.cache.Cache;
import qilab.grader.cli.Cli;
import qilab.web.Client;
import qilab.web.TestDatabase;
import qilab.web.account.Account;
import qilab.web.command.BackupCommand;
import qilab.web.command.ClassCommand;
import qilab.web.command.GradebookCommand;
import qilab.web.db.BackupFile;
import qilab.web.db.Database;
import qilab.web.gradebook.School;
import qilab.web.site.Stores;

class HandMarkTotalsTest extends InMarkedClass {
    @Test
    void theTotalWaitsForEveryItemAndTheReleasedColumnKeepsItsMeaning() throws IOException {
        handIn(mei, 80);
        mark(mei, "６.５", "");
        assertThat(exported(mei)).containsExactly("80", "", "");
        assertThat(gradebook(mei)).containsExactly("80", "– unmarked", "–");

        mark(mei, "6.5", "0");
        assertThat(exported(mei)).containsExactly("80", "6.5", "86.5");
        assertThat(gradebook(mei)).containsExactly("80", "6.5", "86.5");
        assertThat(exported(hua)).containsExactly("", "", "");
        assertThat(teacher.request(root + "/staff/gradebook.csv").execute().body())
                .contains("student,name,twice,pair,last,twice:hand,twice:total\r\n");
        assertThat(log())
                .startsWith("Marked attempt 1 by hand: Brief – → 0.", "Marked attempt 1 by hand: Clear names – → 6.5.");
    }

    @Test
    void latenessCostsBothPartsAndAnOverrideReplacesOnlyTheAutomaticOne() throws IOException {
        save(
                teacher,
                teacher.page(root + "/staff/exercises/twice/rules"),
                "#rules",
                "due",
                "2001-01-01T00:00",
                "penalty",
                "25");
        handIn(mei, 80);
        mark(mei, "7", "2");
        assertThat(exported(mei)).containsExactly("60", "7", "67");

        for (Account student : List.of(mei, hua)) {
            save(
                    teacher,
                    teacher.page(root + School.pageOf(student, "twice")),
                    "#override",
                    "points",
                    "90",
                    "reason",
                    "Ill");
        }
        mark(hua, "7", "2");
        assertThat(exported(mei)).containsExactly("90", "7", "97");
        assertThat(exported(hua))
                .as("nothing was handed in, so nothing is late")
                .containsExactly("90", "9", "99");
    }

    @Test
    void newPointsForAnItemChangeEveryMarkAndLoseNothingToRounding() throws IOException {
        handIn(mei, 80);
        handIn(hua, 50);
        mark(mei, "7.5", "2.5");
        mark(hua, "5", "0");
        Document opened = view(wu, hua);

        rubric("3.5", NAMES.replace("7.5", "1"), BRIEF);
        assertThat(exported(mei)).containsExactly("80", "3.5", "83.5");
        assertThat(exported(hua)).containsExactly("50", "0.5", "50.5");
        assertThat(log().get(0)).contains("Clear names (names) 7.5, Brief (brief) 2.5 → Clear names (names) 1,");
        answered(409, wu, opened, "#points", "item-names", "1");

        save(wu, view(wu, hua), "#points", "remark", "Good");
        rubric("10", NAMES, BRIEF);
        assertThat(exported(hua)).containsExactly("50", "5", "55");
    }

    @Test
    void pointsTypedBeforeAnItemsPointsChangedAreRefusedButANewTitleIsNoObstacle() throws IOException {
        handIn(mei, 80);
        mark(mei, "2.5", "0");
        Document opened = view(wu, mei);

        // The stored third of 7.5 is now 5 too.
        rubric("17.5", NAMES.replace("7.5", "15"), BRIEF);
        Document refused = answered(409, wu, opened, "#points", "item-names", "5");
        assertThat(refused.select(".fault").text()).contains("The rubric was edited", "Clear names 5 / 15");

        rubric("17.5", BRIEF, NAMES.replace("7.5", "15").replace("Clear", "Good"));
        save(wu, refused, "#points", "item-names", "10");
        assertThat(exported(mei)).containsExactly("80", "10", "90");
    }

    @Test
    void aNewItemIsFlaggedAndTakesNoMarkAway() throws IOException {
        handIn(mei, 80);
        mark(mei, "7", "2");
        rubric("12", NAMES, BRIEF, "docs: {title: Comments, points: 2}");

        save(chen, view(chen, mei), "#points", "remark", "Good");
        assertThat(gradebook(mei)).containsExactly("80", "9 changed since", "89");
        save(chen, view(chen, mei), "#points", "item-docs", "1.5");
        assertThat(gradebook(mei)).containsExactly("80", "10.5", "90.5");
    }

    @Test
    void aRenamedOrRemovedItemCountsUntilTheInstructorDecides() throws IOException {
        handIn(mei, 80);
        mark(mei, "5", "2");
        rubric("15", "naming: {title: Naming, points: 15}");
        assertThat(exported(mei)).containsExactly("80", "7", "87");
        assertThat(teacher.page(root + "/staff/gradebook").select(".notice").text())
                .contains("has lost an item");

        answered(400, teacher, teacher.page(overview), "#rubric", "heir-names", "naming", "heir-brief", "naming");
        answered(400, teacher, teacher.page(overview), "#rubric", "heir-brief", "-");
        assertThat(exported(mei)).containsExactly("80", "7", "87");
        save(teacher, teacher.page(overview), "#rubric", "heir-names", "naming", "heir-brief", "-");
        assertThat(exported(mei)).containsExactly("80", "10", "90");
        assertThat(log())
                .contains(
                        "Dropped the points for \"brief\", which were 2 / 2.5.",
                        "Moved the points for \"names\" to \"naming\".");

        rubric("0");
        assertThat(exported(mei)).containsExactly("80", "10", "90");
        save(teacher, teacher.page(overview), "#rubric", "heir-naming", "-");
        assertThat(exported(mei)).containsExactly("80");
        assertThat(teacher.status(overview)).isEqualTo(404);
    }

    @Test
    void anArchivedClassKeepsItsRubricAndAnotherClassHasItsOwnMarks() throws IOException {
        handIn(mei, 80);
        mark(mei, "7.5", "0");
        stores.classChanges().setArchived(null, stores.classes().withId(stores.classId()), true);
        rubric("5", NAMES.replace("7.5", "2.5"), BRIEF);
        assertThat(exported(mei)).containsExactly("80", "7.5", "87.5");

        newClass();
        handIn(mei, 80);
        assertThat(exported(mei)).containsExactly("80", "", "");
    }

    @Test
    void aSheetGetsTotalsAndSaysWhoIsUnmarked() throws IOException {
        handIn(mei, 80);
        handIn(hua, 50);
        mark(mei, "7.5", "0");
        String sheet = "Student,ID,SIS User ID,SIS Login ID,Section,Twice (12)\n    Points Possible,,,,,110\n"
                + "沈美玲,1,B0412,B0412,A,\nHua Lin,2,B0977,B0977,A,\n";

        Document filled = teacher.upload(
                teacher.page(root + "/staff/exercises/twice"), "#sheet button", "canvas.csv", sheet.getBytes(UTF_8));

        byte[] csv = Base64.getDecoder()
                .decode(filled.expectFirst("a[download]").attr("href").replaceFirst(".*,", ""));
        assertThat(new String(csv, UTF_8)).contains("B0412,A,87.5\r\n", "B0977,A,\r\n");
        assertThat(filled.text()).contains("has not been marked by hand yet", "The hand marks are not published");
    }

    @Test
    void theCommandsFollowAnEditedRubricBeforeTheSiteHas(@TempDir Path elsewhere) throws IOException {
        handIn(mei, 80);
        mark(mei, "7.5", "0");
        rubric("7", NAMES.replace("7.5", "4.5"), BRIEF);
        StringWriter out = new StringWriter();
        String[] command = school.site.storage.after(
                "gradebook", "--course=" + school.course.root(), "--class=" + root.replaceFirst(".*/", ""));

        assertThat(Cli.run(command, new PrintWriter(out), new PrintWriter(out), GradebookCommand.class))
                .isZero();

        assertThat(out.toString()).contains("B0412,沈美玲,80,,,4.5,84.5\r\n");

        Path zip = elsewhere.resolve("class.zip");
        command = school.site.storage.after(
                "class", "export", root.replaceFirst(".*/", ""), zip.toString(), "--course=" + school.course.root());
        assertThat(Cli.run(command, new PrintWriter(out), new PrintWriter(out), ClassCommand.class))
                .isZero();

        Map<String, String> files = Client.unzipped(Files.readAllBytes(zip));
        assertThat(files.get("gradebook.csv")).contains("B0412,沈美玲,80,,,4.5,84.5\r\n");
        assertThat(files.get("rubrics.csv")).contains("名稱清楚,4.5");
    }

    @Test
    void aRestoredBackupHasTheMarksAndComments(@TempDir Path elsewhere) throws IOException {
        handIn(mei, 80);
        mark(mei, "6.5", "2");
        comment(mei, "3", "Kept");
        instruct("#published");
        Path file = elsewhere.resolve("backup.db");
        PrintWriter said = new PrintWriter(new StringWriter());
        assertThat(Cli.run(school.site.storage.after("backup", file.toString()), said, said, BackupCommand.class))
                .isZero();

        TestDatabase storage = TestDatabase.in(elsewhere.resolve("data"));
        BackupFile.restore(file, storage::open, Cache.forUser());

        try (Database database = storage.open()) {
            Stores restored = new Stores(database).inClass(stores.classId());
            assertThat(restored.marks()
                            .own(mei.id(), List.of("twice"))
                            .get("twice")
                            .total()
                            .fraction())
                    .isEqualTo("88.5 / 110");
            assertThat(restored.markingExport().read())
                    .isEqualTo(stores.markingExport().read())
                    .containsKey("line-comments.csv");
        }
    }

    @Test
    void theClassExportHoldsAllThatWasWritten() throws IOException {
        handIn(mei, 80);
        mark(mei, "6.5", "2");
        comment(mei, "3", "=1+1");

        Map<String, String> files = Client.unzipped(
                teacher.request(root + "/staff/class/export.zip").execute().bodyAsBytes());

        assertThat(files.get("hand-points.csv"))
                .contains("id,exercise,item,points,out_of", "B0412,twice,names,6.5,7.5");
        assertThat(files.get("line-comments.csv")).contains("B0412,twice,1,Twice.java,3,'=1+1");
        assertThat(files.get("hand-marks.csv")).contains("B0412,twice,1,chen,");
        assertThat(files.get("rubrics.csv")).contains("twice,names,Clear names,名稱清楚,7.5");
    }
}
