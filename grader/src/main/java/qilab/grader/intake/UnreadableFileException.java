package qilab.grader.intake;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;

/** A file cannot be read, for a reason that its owner can act on. */
public final class UnreadableFileException extends IOException {
    static final Text DAMAGED = Text.tr("it is damaged or incomplete");
    static final Text PASSWORD = Text.tr("it is protected by a password");
    static final Text METHOD = Text.tr("it is compressed by an unusual method");
    static final Text LINK = Text.tr("it is a link, and links are not followed");

    private static final long serialVersionUID = 1;

    private final transient Text reason;

    UnreadableFileException(Text reason) {
        super(reason.en());
        this.reason = reason;
    }

    /** Why a file operation failed, as a clause without a full stop. */
    public static Text reason(IOException failure) {
        if (failure instanceof UnreadableFileException unreadable) {
            return unreadable.reason;
        }
        if (failure instanceof LimitExceededException exceeded) {
            return exceeded.limit().rule();
        }
        if (failure instanceof NoSuchFileException) {
            return Text.tr("there is no such file or folder");
        }
        if (failure instanceof AccessDeniedException) {
            return Text.tr("permission is denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Text.tr("{0} is in the way", String.valueOf(failure.getMessage()));
        }
        String words = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Text.plain(words == null ? failure.getClass().getSimpleName() : words);
    }

    /** For a path that the user typed. */
    public static UsageException usage(Object path, IOException failure) {
        return new UsageException(sentence(path.toString(), failure));
    }

    static Text sentence(String path, IOException failure) {
        return Text.tr("Cannot read {0}: {1}.", Visible.shortened(path, 300), reason(failure));
    }
}
