package qilab.grader.importer.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.model.Model;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/** The jars that a project needs and that qilab does not have itself. */
public final class ProjectJars {
    /** Gradescope's are not needed, since its annotation is supplied. */
    private static final Pattern SUPPLIED = Pattern.compile(
            "(junit|org\\.junit(\\.\\w+)?|org\\.hamcrest|org\\.opentest4j|org\\.apiguardian):.*|org\\.assertj:assertj-core|.*(gradescope|jh61b).*");

    private static final Pattern SUPPLIED_FILE = Pattern.compile(
            "(?i)(junit(?![a-z]|-pioneer)|org\\.junit|(org\\.)?hamcrest|assertj-core|opentest4j|apiguardian).*");
    private static final Pattern SUPPLIED_CLASS =
            Pattern.compile("(org/(junit|opentest4j|apiguardian|hamcrest|assertj/core)|junit)/.*\\.class");
    private static final Pattern TEST_TOOL_CLASS = Pattern.compile(
            "(org/(mockito|easymock|objenesis|assertj|junitpioneer)|net/(bytebuddy|jqwik)|junitparams|com/gradescope|jh61b)/.*\\.class");

    private final LocalRepository repository;
    private final List<Path> loose;

    /** Each with whether only tests use it. */
    private final Map<Path, Boolean> jars = new LinkedHashMap<>();

    private final Set<String> missing = new LinkedHashSet<>();
    private final Set<String> classes = new HashSet<>();

    /** A dependency, as it is reached from the project. */
    private record Reached(Dependency dependency, boolean forTests, List<Exclusion> exclusions) {}

    /**
     * @param loose the jars in the project's own folders
     * @param ownClasses the paths of the project's class files: a jar with one of them is a build of the answer
     */
    public ProjectJars(BuildSettings settings, List<Path> loose, Set<String> ownClasses, LocalRepository repository) {
        this.repository = repository;
        this.loose = loose;
        settings.jars().forEach((jar, forTests) -> {
            String name = String.valueOf(jar.getFileName());
            Stream.concat(Stream.of(jar).filter(Files::isRegularFile), own(name))
                    .findFirst()
                    .ifPresentOrElse(found -> jars.put(found, forTests), () -> {
                        if (!SUPPLIED_FILE.matcher(name).matches()) {
                            missing.add(name);
                        }
                    });
        });
        resolve(settings.dependencies());
        Set<Path> names = jars.keySet().stream().map(Path::getFileName).collect(Collectors.toSet());
        loose.stream().filter(jar -> names.add(jar.getFileName())).forEach(jar -> jars.put(jar, false));
        List.copyOf(jars.keySet()).forEach(jar -> judge(jar, ownClasses));
    }

    public List<Path> forStudents() {
        return jars.keySet().stream()
                .filter(jar -> !jars.getOrDefault(jar, false))
                .toList();
    }

    public List<Path> forTests() {
        return jars.keySet().stream()
                .filter(jar -> jars.getOrDefault(jar, false))
                .toList();
    }

    /** By their coordinates, or their files' names. */
    public List<String> missing() {
        return List.copyOf(missing);
    }

    /** @param path such as {@code org/json/JSONObject.class} */
    public boolean hold(String path) {
        return classes.contains(path);
    }

    /** As in Maven, the version nearest to the project wins. */
    private void resolve(List<Dependency> declared) {
        Map<String, Dependency> chosen = new HashMap<>();
        Set<String> seen = new HashSet<>();
        Deque<Reached> queue = new ArrayDeque<>();
        declared.forEach(dependency ->
                queue.add(new Reached(dependency, "test".equals(dependency.getScope()), dependency.getExclusions())));
        while (!queue.isEmpty()) {
            Reached next = queue.remove();
            Dependency dependency = chosen.computeIfAbsent(
                    next.dependency().getManagementKey(),
                    key -> next.dependency().clone());
            String name = dependency.getGroupId() + ":" + dependency.getArtifactId();
            if (SUPPLIED.matcher(name).matches() || !seen.add(dependency.getManagementKey() + next.forTests())) {
                continue;
            }
            dependency.setVersion(repository.version(dependency));
            String ending = (dependency.getClassifier() == null ? "" : "-" + dependency.getClassifier()) + ".jar";
            Optional<Model> pom = repository.library(dependency);
            Optional<Path> jar = own(dependency.getArtifactId() + "-" + dependency.getVersion() + ending)
                    .findFirst()
                    .or(() -> repository.find(dependency, ending))
                    .or(() -> own(dependency.getArtifactId() + ending).findFirst());
            jar.ifPresent(found -> jars.merge(found, next.forTests(), Boolean::logicalAnd));
            if (jar.isEmpty()
                    && pom.filter(model -> model.getPackaging().equals("pom")).isEmpty()) {
                missing.add(dependency.getVersion() == null ? name : name + ":" + dependency.getVersion());
            }
            for (Dependency its : pom.map(Model::getDependencies).orElse(List.of())) {
                if (!its.isOptional()
                        && Objects.requireNonNullElse(its.getScope(), "compile").matches("compile|runtime")
                        && next.exclusions().stream().noneMatch(exclusion -> excludes(exclusion, its))) {
                    queue.add(new Reached(
                            its,
                            next.forTests(),
                            Stream.concat(next.exclusions().stream(), its.getExclusions().stream())
                                    .toList()));
                }
            }
        }
    }

    private static boolean excludes(Exclusion exclusion, Dependency dependency) {
        return Arrays.asList("*", dependency.getGroupId()).contains(exclusion.getGroupId())
                && Arrays.asList("*", dependency.getArtifactId()).contains(exclusion.getArtifactId());
    }

    private Stream<Path> own(String name) {
        return loose.stream().filter(jar -> String.valueOf(jar.getFileName()).equals(name));
    }

    /** A project often keeps all its jars together, or gives them no scope, so their classes decide. */
    private void judge(Path jar, Set<String> ownClasses) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<String> names = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .toList();
            long supplied =
                    names.stream().filter(SUPPLIED_CLASS.asMatchPredicate()).count();
            if (supplied * 2 >= names.size() || names.stream().anyMatch(ownClasses::contains)) {
                jars.remove(jar);
            } else {
                classes.addAll(names);
                jars.merge(
                        jar,
                        supplied > 0 || names.stream().anyMatch(TEST_TOOL_CLASS.asMatchPredicate()),
                        Boolean::logicalOr);
            }
        } catch (IOException e) {
            throw new UsageException(Text.tr(
                    "{0} is not a jar that can be read ({1}). Replace it, or delete it.",
                    jar, UnreadableFileException.reason(e)));
        }
    }
}
