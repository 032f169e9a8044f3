package qilab.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

@Command(name = "bundle", description = "Pack qilab with its own Java, for computers like this one that have none.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BundleCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private CourseOptions options;

    @Option(
            names = "--out",
            defaultValue = ".",
            paramLabel = "DIR",
            description = "The folder for the archive (default: the current one).")
    private Path out;

    @Override
    public Integer call() throws IOException {
        if (options.folder().isPresent()) {
            throw new UsageException(
                    Text.tr(
                            "A bundle holds only the built-in course. Copy your course's folder separately, and name it with --course there."));
        }
        Bundle bundle = new Bundle(String.join(
                "-",
                VersionProvider.text().replace(' ', '-'),
                "java" + Runtime.version().feature(),
                System.getProperty("os.name").replaceFirst(" .*", "").toLowerCase(Locale.ROOT),
                System.getProperty("os.arch")));
        Path file = out.resolve(bundle.fileName());
        try {
            bundle.write(Files.createDirectories(out));
        } catch (IOException e) {
            throw new UsageException(Text.tr("{0} was not written ({1}).", file, UnreadableFileException.reason(e)));
        }
        Text done = Text.tr(
                "Wrote {0}. Unpack it anywhere, and run {1} serve in its folder.",
                file.normalize(), Path.of(".", Bundle.LAUNCHER));
        spec.commandLine().getOut().println(done.in(options.language()));
        return ExitStatus.SUCCESS;
    }
}
