package qilab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import qilab.grader.cache.Cache;
import qilab.grader.report.html.HtmlReport;
import qilab.grader.similarity.SimilarityHtml;

/**
 * Serves stylesheets, scripts, fonts and the icon from the jar. The hidden checks lie in the same jar, so a request names a
 * file of one folder, never a path.
 */
final class Assets implements Routes {
    private static final Pattern NAME = Pattern.compile("[a-z-]+\\.(css|js|svg)|KaTeX_[\\w-]+\\.woff2");
    private static final Map<String, String> TYPES = Map.of(
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml; charset=utf-8",
            "woff2", "font/woff2");
    private static final List<String> EDITOR_SCRIPTS = List.of(
            "lib/codemirror.js",
            "mode/clike/clike.js",
            "addon/comment/comment.js",
            "addon/edit/closebrackets.js",
            "addon/edit/matchbrackets.js",
            "addon/runmode/runmode.js");

    private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

    @Override
    public void addTo(Router routes) {
        routes.get(Link.ASSET.route(), this::serve, RouteAccess.ANYONE);
    }

    private void serve(Context ctx) {
        String name = ctx.pathParam("name");
        if (!NAME.matcher(name).matches()) {
            throw RefusedRequest.notFound();
        }
        Asset asset = loaded.computeIfAbsent(name, key -> Asset.of(content(key)));
        // Javalin answers 304 when the request has this tag.
        ctx.header("ETag", asset.tag())
                .contentType(TYPES.get(name.substring(name.indexOf('.') + 1)))
                .result(asset.bytes());
    }

    private static byte[] content(String name) {
        return switch (name) {
            case "report.css" -> HtmlReport.stylesheet().getBytes(UTF_8);
            case "similarity.css" -> SimilarityHtml.stylesheet().getBytes(UTF_8);
            case "codemirror.css" -> fromWebJar("codemirror", "lib/codemirror.css");
            case "codemirror.js" ->
                EDITOR_SCRIPTS.stream()
                        .map(file -> new String(fromWebJar("codemirror", file), UTF_8))
                        .collect(Collectors.joining("\n"))
                        .getBytes(UTF_8);
            case "katex.js" -> fromWebJar("katex", "dist/katex.min.js");
            case "katex.css" ->
                new String(fromWebJar("katex", "dist/katex.min.css"), UTF_8)
                        .replace("url(fonts/", "url(")
                        .getBytes(UTF_8);
            default ->
                name.endsWith(".woff2")
                        ? fromWebJar("katex", "dist/fonts/" + name)
                        : resource("qilab/web/assets/" + name);
        };
    }

    private static byte[] fromWebJar(String library, String file) {
        Properties webJar = new Properties();
        try {
            webJar.load(new ByteArrayInputStream(
                    resource("META-INF/maven/org.webjars.npm/" + library + "/pom.properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resource("META-INF/resources/webjars/" + library + "/" + webJar.getProperty("version") + "/" + file);
    }

    private static byte[] resource(String path) {
        try (InputStream in = Assets.class.getClassLoader().getResourceAsStream(path)) {
            if (in == null) {
                throw RefusedRequest.notFound();
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Asset(byte[] bytes, String tag) {
        static Asset of(byte[] bytes) {
            return new Asset(bytes, '"' + Cache.key(List.of(bytes)) + '"');
        }
    }
}
