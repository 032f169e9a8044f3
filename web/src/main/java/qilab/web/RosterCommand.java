package qilab.web;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import qilab.web.http.PublicUrl;
import qilab.web.roster.RosterTerminal;

/** The roster from a terminal. Like every command, it names no class of the site in a field. */
@Command(
        name = "roster",
        description = "Import a classroom's students, and issue their one-time links.",
        subcommands = {RosterCommand.ImportFile.class, RosterCommand.Links.class},
        synopsisSubcommandLabel = "COMMAND")
final class RosterCommand {
    private RosterCommand() {}

    @Command(name = "import", description = "Add and update students from a CSV file. Nobody is removed.")
    static final class ImportFile extends PeopleCommand {
        @Parameters(paramLabel = "FILE", description = "A list of id,name,email, or an export from Moodle or Canvas.")
        Path file = Path.of("");

        @Option(names = "--dry-run", description = "Show what would change, and store nothing.")
        boolean dryRun;

        @Option(
                names = "--encoding",
                paramLabel = "NAME",
                description = "For a file that is not Unicode. By default it is worked out.")
        @Nullable
        String encoding;

        @Override
        void run(RosterTerminal terminal) {
            terminal.importFile(file, encoding, dryRun);
        }
    }

    @Command(name = "links", description = "Print one-time links as CSV, for the students without a password.")
    static final class Links extends PeopleCommand {
        @Parameters(
                paramLabel = "ID",
                arity = "0..1",
                description = "Print one new link, for this student or member of staff.")
        @Nullable
        String login;

        @Option(
                names = "--url",
                paramLabel = "URL",
                description = "The site's address. By default http://127.0.0.1:7070.")
        String url = "http://127.0.0.1:7070";

        @Override
        void run(RosterTerminal terminal) throws IOException {
            if (login == null) {
                terminal.printLinks(PublicUrl.of(url));
            } else {
                terminal.printLink(login, PublicUrl.of(url));
            }
        }
    }
}
