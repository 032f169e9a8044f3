package qilab.grader.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import qilab.grader.compile.NoCompilerException;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.translation.Catalogues;

/** Runs one command. Results go to standard output and everything else to standard error, never as a stack trace. */
@Command(
        name = "qilab",
        description = "Auto-graded Java exercises.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class,
        scope = ScopeType.INHERIT,
        synopsisSubcommandLabel = "COMMAND")
public final class Cli {
    private static final List<Class<?>> COMMANDS = List.of(
            GradeCommand.class,
            BatchCommand.class,
            ListCommand.class,
            ImportCommand.class,
            NewCommand.class,
            VerifyCommand.class,
            HandoutCommand.class,
            GradescopeCommand.class,
            DoctorCommand.class,
            BundleCommand.class,
            BenchmarkCommand.class);

    private Cli() {}

    /**
     * @param moreCommands picocli commands of other modules
     * @return the exit status
     */
    public static int run(String[] args, Class<?>... moreCommands) {
        // What a check prints while its author debugs it must not end up in a report.
        System.setOut(System.err);
        System.setProperty("java.util.logging.config.class", LogSetup.class.getName());
        // Nearly every command needs the messages, and one core is free while the arguments are read.
        Thread messages = new Thread(Catalogues::all, "qilab-messages");
        messages.setDaemon(true);
        messages.start();
        LauncherFiles.prune();
        return run(args, Terminal.out(), Terminal.err(), moreCommands);
    }

    public static int run(String[] args, PrintWriter out, PrintWriter err, Class<?>... moreCommands) {
        String[] ordered = commandFirst(args);
        List<Class<?>> all =
                Stream.concat(Stream.of(moreCommands), COMMANDS.stream()).toList();
        // Reading the annotations of every command would be a noticeable part of a short run.
        List<Class<?>> named = Stream.concat(COMMANDS.stream(), Stream.of(moreCommands))
                .filter(command -> ordered.length > 0
                        && command.getAnnotation(Command.class).name().equals(ordered[0]))
                .limit(1)
                .toList();
        CommandLine line = new CommandLine(new Cli());
        (named.isEmpty() ? all : named).forEach(line::addSubcommand);
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, unused) -> wrongUsage(mistake))
                .setExecutionExceptionHandler((thrown, command, parsed) -> failed(thrown, command));
        try {
            return line.execute(ordered);
        } catch (VirtualMachineError | LinkageError e) {
            return failed(e, line);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** {@code --lang} and {@code --course} belong to the commands, but may also be written before one. */
    private static String[] commandFirst(String[] args) {
        int command = 0;
        while (command < args.length && args[command].matches("--(lang|course)(=.*)?")) {
            command += args[command].contains("=") ? 1 : 2;
        }
        List<String> moved = new ArrayList<>(List.of(args));
        if (command < args.length) {
            Collections.rotate(moved, -command);
        }
        return moved.toArray(String[]::new);
    }

    private static int wrongUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        if (command.getParent() == null
                && command.getParseResult().originalArgs().isEmpty()) {
            command.usage(command.getErr());
            return ExitStatus.USAGE;
        }
        command.getErr().println("qilab: " + Visible.line(String.valueOf(mistake.getMessage())));
        if (!UnmatchedArgumentException.printSuggestions(mistake, command.getErr())) {
            command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return ExitStatus.USAGE;
    }

    private static int failed(Throwable thrown, CommandLine command) {
        Locale language = command.getMixins().values().stream()
                .filter(CourseOptions.class::isInstance)
                .map(options -> ((CourseOptions) options).language())
                .findFirst()
                .orElseGet(Terminal::language);
        if (thrown instanceof UsageException mistake) {
            command.getErr().println("qilab: " + mistake.text().in(language));
            return ExitStatus.USAGE;
        }
        if (thrown instanceof NoCompilerException
                || (thrown instanceof LinkageError && NoCompilerException.applies())) {
            command.getErr().println("qilab: " + NoCompilerException.advice().in(language));
            return ExitStatus.OUR_FAULT;
        }
        boolean worded = thrown.getMessage() != null
                && (thrown instanceof IllegalStateException || thrown instanceof UncheckedIOException);
        command.getErr().println("qilab: " + (worded ? thrown.getMessage() : thrown));
        return ExitStatus.OUR_FAULT;
    }
}
