package qilab.web;

import qilab.grader.cli.Cli;

/** The jar's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(
                args,
                ServeCommand.class,
                RosterCommand.class,
                TokenCommand.class,
                SubmitCommand.class,
                GradebookCommand.class,
                WorkerCommand.class,
                BackupCommand.class,
                RestoreCommand.class));
    }
}
