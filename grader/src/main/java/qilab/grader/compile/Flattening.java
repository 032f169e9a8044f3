package qilab.grader.compile;

import com.sun.source.tree.PackageTree;
import java.util.List;
import qilab.grader.compile.Rewrite.Edit;
import qilab.grader.compile.javac.Syntax;

/** The edits that put every file into one package, which {@link ClassFiles} later takes away. */
final class Flattening {
    static final String PACKAGE = "qilab$submission";

    private Flattening() {}

    static List<Edit> edits(Syntax syntax) {
        PackageTree line = syntax.tree().getPackage();
        return List.of(
                line == null
                        ? new Edit(0, 0, "package " + PACKAGE + ";")
                        : new Edit(syntax.start(line.getPackageName()), syntax.end(line.getPackageName()), PACKAGE));
    }
}
