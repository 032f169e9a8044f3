package qilab.web.db;

/** The database failed while the site was running, as when the disk is full. The transaction changed nothing. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StorageException(RuntimeException cause) {
        super(reason(cause), cause);
    }

    /** The first line of the driver's own words. The wrappers around them quote SQL and its arguments. */
    static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null
                ? reason(cause)
                : String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
