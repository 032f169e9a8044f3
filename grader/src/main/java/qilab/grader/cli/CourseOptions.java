package qilab.grader.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import qilab.grader.course.Course;
import qilab.grader.feedback.Language;

/** The options that most commands share. */
public final class CourseOptions {
    @Option(
            names = "--course",
            paramLabel = "DIR",
            description = "A course folder to use instead of the built-in course.")
    private @Nullable Path folder;

    @Option(
            names = "--lang",
            paramLabel = "en|zh-TW",
            converter = Tag.class,
            description = "The language of the feedback. By default, the system's.")
    private @Nullable Language language;

    /**
     * Reads the course anew.
     *
     * @throws UsageException if the folder is no course
     */
    public Course course() {
        return folder == null ? Course.builtIn() : Course.at(folder);
    }

    /** Empty for the built-in course. */
    public Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    public Language language() {
        return language == null ? Terminal.language() : language;
    }

    static final class Tag implements CommandLine.ITypeConverter<Language> {
        @Override
        public Language convert(String tag) {
            return Language.of(tag).orElseThrow(() -> new CommandLine.TypeConversionException("use en or zh-TW"));
        }
    }
}
