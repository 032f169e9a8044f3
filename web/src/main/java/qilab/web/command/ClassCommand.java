package qilab.web.command;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import qilab.grader.cache.Cache;
import qilab.grader.cli.ExitStatus;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.account.Account;
import qilab.web.account.ServerAccount;
import qilab.web.classes.CourseShelf;
import qilab.web.classes.NewClass;
import qilab.web.db.Database;
import qilab.web.gradebook.ClassExport;
import qilab.web.gradebook.GradebookData;
import qilab.web.http.Link;
import qilab.web.http.PublicUrl;
import qilab.web.http.SchoolClass;
import qilab.web.site.Stores;
import qilab.web.submission.OfferedExercises;

/** The server's classes from a terminal, which is the only place where a course can be added. */
@Command(
        name = "class",
        description = "Add, list, archive and export the classes of a server.",
        subcommands = {
            ClassCommand.AddClass.class,
            ClassCommand.ListClasses.class,
            ClassCommand.SetCourse.class,
            ClassCommand.SetInstructor.class,
            ClassCommand.Archive.class,
            ClassCommand.Reopen.class,
            ClassCommand.Export.class
        },
        synopsisSubcommandLabel = "COMMAND")
public final class ClassCommand {
    private ClassCommand() {}

    /** A command that may print a class's setup link. */
    abstract static class WithInstructor extends StorageCommand {
        @Parameters(index = "0", paramLabel = "NAME", description = "The class's name, which is part of its address.")
        String name = "";

        @Option(
                names = "--instructor",
                paramLabel = "ID",
                description = "An account that is to teach it. By default, a one-time link is printed for that.")
        @Nullable
        String login;

        @Option(
                names = "--url",
                paramLabel = "URL",
                description = "The site's address. By default http://127.0.0.1:7070.")
        String url = "http://127.0.0.1:7070";

        @Nullable
        ServerAccount instructor(Stores stores) {
            return login == null ? null : AdminCommand.account(stores, login);
        }

        /** False if the class has an instructor. */
        boolean printSetupLink(Stores stores, SchoolClass schoolClass) {
            Optional<String> secret = stores.inClass(schoolClass.id()).setup().issue();
            secret.ifPresent(key -> say(Text.tr(
                    "Create the instructor with this one-time link: {0}", Link.SETUP.at(address(schoolClass), key))));
            return secret.isPresent();
        }

        String address(SchoolClass schoolClass) {
            return Link.CLASS.at(PublicUrl.of(url).origin(), schoolClass.name());
        }
    }

    @Command(
            name = "add",
            description = "Add a class on --course, or on the built-in course. A running site shows it at once.")
    static final class AddClass extends WithInstructor {
        @Option(names = "--title", paramLabel = "TEXT", description = "What pages call it. By default, its name.")
        String title = "";

        /** Whatever can be refused is, before a database is made. */
        @Override
        public Integer call() {
            NewClass wanted = NewClass.typed(name, title, CourseShelf.key(options.folder()));
            wanted.fault().ifPresent(fault -> {
                throw new UsageException(fault);
            });
            PublicUrl.of(url);
            List<Exercise> exercises = options.course().exercises();
            try (Database database = login == null ? storage.open() : storage.openExisting()) {
                Stores stores = new Stores(database);
                SchoolClass made = stores.classChanges()
                        .create(null, wanted, instructor(stores))
                        .orElseThrow(() -> new UsageException(wanted.taken()));
                say(Text.tr("Added the class {0}, at {1}/", made.name(), address(made)));
                stores.inClass(made.id()).servedCourse().publish(exercises);
                printSetupLink(stores, made);
            }
            return ExitStatus.SUCCESS;
        }
    }

    @Command(name = "instructor", description = "Give a class an instructor.")
    static final class SetInstructor extends WithInstructor {
        @Override
        public Integer call() {
            try (Database database = storage.openExisting()) {
                Stores stores = new Stores(database);
                SchoolClass schoolClass = ClassOption.unarchived(ClassOption.named(database, name));
                ServerAccount instructor = instructor(stores);
                if (instructor != null) {
                    stores.classChanges().appoint(null, schoolClass, instructor);
                    say(Text.tr("{0} is an instructor of {1}.", instructor.login(), schoolClass.name()));
                } else if (!printSetupLink(stores, schoolClass)) {
                    throw new UsageException(Text.tr(
                            "{0} has an instructor. To add another, name their account with --instructor.",
                            schoolClass.name()));
                }
            }
            return ExitStatus.SUCCESS;
        }
    }

    @Command(
            name = "list",
            description = "Print each class's name, state, number of students, course and title, with tabs between.")
    static final class ListClasses extends StorageCommand {
        @Override
        public Integer call() {
            try (Database database = storage.openExisting()) {
                Stores stores = new Stores(database);
                for (SchoolClass one : stores.classes().all()) {
                    long students = stores.inClass(one.id()).accounts().students().stream()
                            .filter(Account::active)
                            .count();
                    say(Text.plain(String.join(
                                    "\t",
                                    one.name(),
                                    one.archived() ? "archived" : "open",
                                    String.valueOf(students),
                                    one.course().isEmpty() ? "built-in" : one.course(),
                                    one.title())
                            .strip()));
                }
            }
            return ExitStatus.SUCCESS;
        }
    }

    /** A command that changes one class, and says how it then is. */
    abstract static class ClassChange extends StorageCommand {
        @Parameters(paramLabel = "NAME", description = "A class from qilab class list.")
        String name = "";

        abstract Text change(Stores stores, SchoolClass schoolClass);

        @Override
        public Integer call() {
            try (Database database = storage.openExisting()) {
                say(change(new Stores(database), ClassOption.named(database, name)));
            }
            return ExitStatus.SUCCESS;
        }
    }

    /** Also for an archived class, whose pages need the folder wherever it has moved. */
    @Command(
            name = "course",
            description = "Move a class to --course, or to the built-in course. Its work and marks stay.")
    static final class SetCourse extends ClassChange {
        @Override
        Text change(Stores stores, SchoolClass schoolClass) {
            List<Exercise> exercises = options.course().exercises();
            String course = CourseShelf.key(options.folder());
            stores.classChanges().setCourse(schoolClass, course);
            stores.inClass(schoolClass.id()).servedCourse().publish(exercises);
            return Text.tr("The class {0} now uses {1}.", schoolClass.name(), CourseShelf.describe(course));
        }
    }

    @Command(name = "archive", description = "Make a class read-only.")
    static final class Archive extends ClassChange {
        @Override
        Text change(Stores stores, SchoolClass schoolClass) {
            stores.classChanges().setArchived(null, schoolClass, true);
            return Text.tr("The class {0} is archived.", schoolClass.name());
        }
    }

    @Command(name = "reopen", description = "Let an archived class be changed again.")
    static final class Reopen extends ClassChange {
        @Override
        Text change(Stores stores, SchoolClass schoolClass) {
            stores.classChanges().setArchived(null, schoolClass, false);
            return Text.tr("The class {0} is open.", schoolClass.name());
        }
    }

    @Command(name = "export", description = "Write a class's gradebook, people, submissions and audit log as one zip.")
    static final class Export extends StorageCommand {
        @Parameters(index = "0", paramLabel = "NAME", description = "A class from qilab class list.")
        String name = "";

        @Parameters(index = "1", paramLabel = "FILE", description = "The zip. It must not exist yet.")
        Path file = Path.of("");

        @Override
        public Integer call() {
            try (Database database = storage.openExisting()) {
                SchoolClass schoolClass = ClassOption.named(database, name);
                Stores own = new Stores(database).inClass(schoolClass.id());
                OfferedExercises exercises = options.folder().isPresent()
                        ? new OfferedExercises(options::course, Cache.forUser())
                        : new CourseShelf(Cache.forUser()).offer(schoolClass.course());
                write(new ClassExport(
                        new GradebookData(exercises, own.accounts(), own.marks(), own.staffSubmissions()),
                        own.audit(),
                        own.markingExport()));
            }
            say(Text.tr("Wrote {0}", file));
            return ExitStatus.SUCCESS;
        }

        private void write(ClassExport export) {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
                export.write(out, options.language());
            } catch (FileAlreadyExistsException e) {
                throw new UsageException(Text.tr("{0} already exists: choose a new name.", file));
            } catch (IOException e) {
                throw new UsageException(
                        Text.tr("Cannot write {0}: check its folder, and close it if it is open.", file));
            }
        }
    }
}
