package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.api.AuditEvent;
import com.puppycrawl.tools.checkstyle.api.AuditListener;
import com.puppycrawl.tools.checkstyle.api.Violation;
import java.util.List;

/** Adds to a list what Checkstyle's filters let through. */
record ViolationListener(List<Violation> violations) implements AuditListener {
    @Override
    public void addError(AuditEvent event) {
        violations.add(event.getViolation());
    }

    @Override
    public void addException(AuditEvent event, Throwable thrown) {}

    @Override
    public void auditStarted(AuditEvent event) {}

    @Override
    public void auditFinished(AuditEvent event) {}

    @Override
    public void fileStarted(AuditEvent event) {}

    @Override
    public void fileFinished(AuditEvent event) {}
}
