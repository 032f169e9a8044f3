package qilab.grader.intake;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;

/** A file cannot be read, for a reason that its owner can act on. */
public final class Unreadable extends IOException {
    static final Text DAMAGED = Text.of("it is damaged or incomplete", "檔案已損毀或不完整");
    static final Text PASSWORD = Text.of("it is protected by a password", "檔案有密碼保護");
    static final Text METHOD = Text.of("it is compressed by an unusual method", "檔案使用了不常見的壓縮方式");
    static final Text LINK = Text.of("it is a link, and links are not followed", "這是連結，而連結不會被開啟");

    private static final long serialVersionUID = 1;

    private final transient Text reason;

    Unreadable(Text reason) {
        super(reason.en());
        this.reason = reason;
    }

    /** Why a file operation failed, as a clause without a full stop. */
    public static Text reason(IOException failure) {
        if (failure instanceof Unreadable unreadable) {
            return unreadable.reason;
        }
        if (failure instanceof Exceeded exceeded) {
            return exceeded.limit().rule();
        }
        if (failure instanceof NoSuchFileException) {
            return Text.of("there is no such file or folder", "找不到這個檔案或資料夾");
        }
        if (failure instanceof AccessDeniedException) {
            return Text.of("permission is denied", "沒有存取權限");
        }
        String words = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Text.plain(words == null ? failure.getClass().getSimpleName() : words);
    }

    /** For a path that the user typed. */
    public static UsageException usage(Object path, IOException failure) {
        return new UsageException(sentence(path.toString(), failure));
    }

    static Text sentence(String path, IOException failure) {
        return Text.of("Cannot read {0}: {1}.", "無法讀取 {0}：{1}。", Visible.shortened(path, 300), reason(failure));
    }
}
