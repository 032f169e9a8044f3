package qilab.grader.intake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/**
 * Thins out a workspace that is past the limits. It goes by names alone, and so may keep more than the compiler will
 * choose, but not less.
 */
record OtherHomework(Exercise exercise) {
    /** The files of the exercise's classes, all that they may refer to, and the student's tests of them. Empty if there is no such class. */
    Set<Source> needed(List<Source> sources) {
        Map<String, List<Source>> homes = new HashMap<>();
        for (Source source : sources) {
            namesOf(source)
                    .forEach(name -> homes.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(source));
        }
        Deque<Source> waiting = new ArrayDeque<>();
        Stream.concat(
                        Stream.of(BinaryNames.simple(exercise.className())),
                        Stream.of(
                                        new StudentTestFiles(exercise).withoutTests(exercise.skeleton()),
                                        exercise.given(),
                                        exercise.solution().reference())
                                .flatMap(List::stream)
                                .flatMap(source -> namesOf(source).stream()))
                .distinct()
                .forEach(name -> waiting.addAll(homes.getOrDefault(name, List.of())));
        Set<Source> needed = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            Source file = waiting.remove();
            Set<String> words = Token.words(List.of(file.text()));
            for (String word : words) {
                meant(homes.getOrDefault(word, List.of()), file, words).stream()
                        .filter(needed::add)
                        .forEach(waiting::add);
            }
        }
        if (!needed.isEmpty()) {
            needed.addAll(new StudentTestFiles(exercise).among(sources, List.copyOf(needed)));
        }
        return needed;
    }

    /** Every week's homework has its own Main. One beside the file hides all those whose folder the file never names. */
    private static List<Source> meant(List<Source> namesakes, Source from, Set<String> words) {
        return namesakes.stream().noneMatch(other -> folder(other).equals(folder(from)))
                ? namesakes
                : namesakes.stream()
                        .filter(other -> folder(other).equals(folder(from)) || isInPackageAmong(other, words))
                        .toList();
    }

    private static boolean isInPackageAmong(Source source, Set<String> words) {
        String folder = folder(source);
        return words.contains(folder.substring(folder.lastIndexOf('/') + 1));
    }

    private static String folder(Source source) {
        return source.path().substring(0, Math.max(0, source.path().lastIndexOf('/')));
    }

    /** The file's own name stands in for a class that a lost brace hides, or that a compact source file does not declare. */
    private static Set<String> namesOf(Source source) {
        return Stream.concat(
                        BinaryNames.declaredIn(source.text()).stream().map(BinaryNames::simple),
                        Stream.of(source.name().replaceFirst("\\..*", "")))
                .collect(Collectors.toSet());
    }
}
