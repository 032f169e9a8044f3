package qilab.web.gradebook;

import org.jspecify.annotations.Nullable;
import qilab.web.account.Account;

/**
 * How a regrade moves one student's computed mark.
 *
 * @param override stays their mark whatever the regrade gives
 */
record Shift(
        Account student,
        String before,
        String after,
        @Nullable Integer override) {}
