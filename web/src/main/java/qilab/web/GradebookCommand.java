package qilab.web;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import qilab.grader.cli.CourseOptions;
import qilab.grader.cli.Exit;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.db.Database;
import qilab.web.gradebook.GradebookCsv;
import qilab.web.mark.MarkStore;

@Command(name = "gradebook", description = "Print a classroom's marks as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GradebookCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private CourseOptions options;

    @Mixin
    private StorageOptions storage;

    @Override
    public Integer call() throws IOException {
        List<Exercise> exercises = options.course().exercises();
        if (storage.postgres().isEmpty() && !Files.isDirectory(storage.folder())) {
            throw new UsageException(Text.of(
                    "There is no classroom in {0}: name its folder with --data.",
                    "{0} 裡沒有課堂資料，請用 --data 指定它的資料夾。", storage.folder()));
        }
        try (Database database = storage.open()) {
            Clock clock = Clock.systemUTC();
            List<Account> students = new AccountStore(database, clock)
                    .students().stream().filter(Account::active).toList();
            PrintWriter out = spec.commandLine().getOut();
            GradebookCsv.write(out, students, exercises, new MarkStore(database, clock).ofCourse());
            out.flush();
        }
        return Exit.SUCCESS;
    }
}
