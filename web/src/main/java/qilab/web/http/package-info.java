/** What every route shares: the server, its guards, errors, languages, pages and assets. It knows no feature. */
@NullMarked
package qilab.web.http;

import org.jspecify.annotations.NullMarked;
