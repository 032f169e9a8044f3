package qilab.grader.batch.sheet;

import java.util.List;

/**
 * What one platform's sheet holds where.
 *
 * @param commentColumn -1 if there is none
 * @param separator the one that the platform's upload expects
 * @param decimalComma whether the sheet writes 87,5
 */
record Form(
        Mark.IdKind idKind,
        List<Seat> seats,
        int markColumn,
        int commentColumn,
        char separator,
        boolean decimalComma) {}
