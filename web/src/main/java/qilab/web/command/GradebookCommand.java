package qilab.web.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import qilab.grader.cache.Cache;
import qilab.grader.cli.ExitStatus;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.account.Account;
import qilab.web.classes.CourseShelf;
import qilab.web.db.Database;
import qilab.web.gradebook.GradebookCsv;
import qilab.web.mark.MarkTable;
import qilab.web.site.Stores;
import qilab.web.submission.OfferedExercises;

@Command(name = "gradebook", description = "Print a classroom's marks as CSV.")
public final class GradebookCommand extends StorageCommand {
    @Mixin
    ClassOption chosen = new ClassOption();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write a file instead, with the byte-order mark that Excel needs for Chinese names.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException {

        try (Database database = storage.openExisting()) {
            Stores stores = chosen.toRead(database);
            OfferedExercises.Catalogue catalogue = exercises(stores);
            List<String> course = catalogue.ids();
            List<Account> students = stores.accounts().students().stream()
                    .filter(Account::active)
                    .toList();
            StringBuilder csv = new StringBuilder();
            MarkTable book = stores.marks().ofCourse();
            stores.marking().rubrics().previewEdits(catalogue.exercises(), book);
            GradebookCsv.write(csv, students, course, book);
            deliver(csv.toString());
            mention(book.exercises().stream().filter(id -> !course.contains(id)).toList());
        }
        return ExitStatus.SUCCESS;
    }

    /** The marks are still there when the folder that a class remembers is not. */
    private OfferedExercises.Catalogue exercises(Stores stores) {
        if (options.folder().isPresent() || stores.classes().isSingleClassroom()) {
            return new OfferedExercises.Catalogue(options.course().exercises(), List.of(), List.of());
        }
        try {
            return new CourseShelf(Cache.forUser())
                    .offer(stores.classes().withId(stores.classId()).course())
                    .all();
        } catch (UsageException unreadable) {
            warn(unreadable.text());
            return new OfferedExercises.Catalogue(List.of(), List.of(), List.of());
        }
    }

    private void mention(List<String> others) {
        if (!others.isEmpty()) {
            Text note = Text.tr(
                    "The last columns hold stored marks of exercises that this course does not have: {0}. If the classroom has its own course, name it with --course.",
                    Text.list(others.stream().map(Text::plain).toList()));
            warn(note);
        }
    }

    /** A script would take a byte-order mark for a part of the first heading. */
    private void deliver(String csv) {
        if (file == null) {
            spec.commandLine().getOut().print(csv.replaceFirst("^\uFEFF", ""));
            return;
        }
        try {
            Files.writeString(file, csv);
        } catch (IOException e) {
            throw new UsageException(Text.tr("Cannot write {0}: check its folder, and close it if it is open.", file));
        }
    }
}
