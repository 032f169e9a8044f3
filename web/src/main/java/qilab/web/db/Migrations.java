package qilab.web.db;

import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationState;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/** Brings a database of any kind up to this version's schema. */
final class Migrations {
    private Migrations() {}

    /** @param name how a message should call the database */
    static void apply(DataSource source, String name) {
        Flyway flyway = Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(source)
                .locations("classpath:qilab/web/db")
                .loggers("slf4j")
                .load();
        boolean newer = Arrays.stream(flyway.info().all())
                .anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS
                        || migration.getState() == MigrationState.FUTURE_FAILED);
        if (newer) {
            throw new UsageException(Text.of(
                    "{0} was written by a newer qilab, so it was left untouched: use that version, or choose another"
                            + " folder with --data.",
                    "{0} 是較新版的 qilab 寫入的，因此沒有更動它：請改用那個版本，或用 --data 指定別的資料夾。", name));
        }
        flyway.migrate();
    }
}
