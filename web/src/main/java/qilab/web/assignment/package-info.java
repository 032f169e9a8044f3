/** The rules under which an exercise is handed in: its times, attempts and penalty, and when hidden results show. */
@NullMarked
package qilab.web.assignment;

import org.jspecify.annotations.NullMarked;
