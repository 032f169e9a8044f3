package qilab.web.submission;

import java.util.Optional;
import qilab.web.db.Database;
import qilab.web.db.QueuedJob;

/** Finds the class of a job. All classes share one queue. */
public record JobOwnerStore(Database database) {
    Optional<String> ofSubmission(String id) {
        return classId("SELECT class_id FROM submission WHERE id = ?", id);
    }

    /** Empty if it has been called off. */
    Optional<String> ofRegraded(String id) {
        return classId(
                "SELECT class_id FROM regraded JOIN submission ON submission.id = submission_id WHERE regraded.id = ?",
                id);
    }

    void moveToSlowLane(QueuedJob job) {
        database.write(job::moveToSlowLane);
    }

    private Optional<String> classId(String sql, String id) {
        return database.read(
                handle -> handle.select(sql, id).mapTo(String.class).findOne());
    }
}
