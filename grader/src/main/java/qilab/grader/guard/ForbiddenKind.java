package qilab.grader.guard;

import java.util.List;
import qilab.grader.feedback.Text;

/** What a refused class or member is for. This only chooses the words: the allow-list alone decides. */
enum ForbiddenKind {
    PROGRAMS(
            Text.tr("it runs or controls other programs"),
            Text.tr(
                    "The checks read only what you print and return, so there is no need to clear the screen or run a command."),
            "java/lang/Process java/lang/Runtime.exec"),
    NATIVE(
            Text.tr("it reaches outside Java"),
            Text.tr("Write the answer in plain Java."),
            "java/lang/System.load java/lang/Runtime.load java/lang/foreign/ java/nio/ByteBuffer.allocateDirect sun/ jdk/internal/"),
    NETWORK(
            Text.tr("it uses the network"),
            Text.tr("All that the exercise needs is in the arguments and the input."),
            "java/net/ javax/net/ java/rmi/ javax/naming/ java/sql/ com/sun/net/ java/lang/System.inheritedChannel"
                    + " java/nio/channels/Socket java/nio/channels/ServerSocket java/nio/channels/Datagram"),
    FILES(
            Text.tr("it reads or writes files"),
            Text.tr("Keep data in variables or arrays, and print with System.out."),
            "java/io/File java/io/RandomAccessFile java/io/PrintStream.new java/io/PrintWriter.new java/nio/file/"
                    + " java/nio/channels/ java/util/Formatter.new java/util/Properties. java/util/ResourceBundle"
                    + " java/util/logging/ java/util/prefs/ java/util/zip/ java/util/jar/ javax/imageio/ javax/xml/"
                    + " java/lang/Class.getResource"),
    THREADS(
            Text.tr("it works with threads"),
            Text.tr("Do the work step by step, in an ordinary loop or stream. To pause, use Thread.sleep."),
            "java/lang/Thread java/lang/Object.wait java/lang/Object.notify java/lang/Runtime.addShutdownHook"
                    + " java/lang/ref/Cleaner java/util/Timer java/util/concurrent/ java/util/stream/ java/io/Piped"
                    + " java/util/Arrays.parallel java/util/Collection.parallel java/math/BigInteger.parallel"),
    REFLECTION(
            Text.tr("it uses reflection or loads classes"),
            Text.tr("Call methods and use variables directly, by name."),
            "java/lang/Class java/lang/Module java/lang/Package java/lang/StackWalker java/lang/reflect/"
                    + " java/lang/invoke/ java/io/Object java/beans/ java/util/ServiceLoader javax/script/ javax/tools/"
                    + " java/util/random/ java/time/zone/ZoneRulesProvider"),
    WINDOWS(
            Text.tr("it works with windows, graphics or sound"),
            Text.tr("The checks cannot see a window. Print with System.out instead."),
            "java/awt/ java/applet/ javax/swing/ javax/sound/ javax/print/"),
    PROPERTY(
            Text.tr("it reads a system property"),
            Text.tr("To turn text into a value, use Integer.parseInt, Long.parseLong or Boolean.parseBoolean."),
            "java/lang/Integer.getInteger java/lang/Long.getLong java/lang/Boolean.getBoolean"),
    ENVIRONMENT(
            Text.tr("it reads or changes the computer's environment"),
            Text.tr("An answer has to work the same way on every computer."),
            "java/lang/System java/lang/Runtime java/lang/SecurityManager java/lang/management/ javax/management/"),
    TEST_LIBRARY(
            Text.tr("tests may use only the parts of JUnit and AssertJ that need no reflection, files or extensions"),
            Text.tr("Call the methods yourself, and compare what they return."),
            "org/junit/ org/assertj/ org/hamcrest/ org/opentest4j/ junit/"),
    OTHER(
            Text.tr("it is not among the parts of Java that exercises may use"),
            Text.tr("Strings, arrays, Math, the collections of java.util and your own classes are all available."),
            "");

    @SuppressWarnings("ImmutableEnumChecker") // A Text is two strings.
    private final Text reason;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Text hint;

    private final String prefixes;

    ForbiddenKind(Text reason, Text hint, String prefixes) {
        this.reason = reason;
        this.hint = hint;
        this.prefixes = prefixes;
    }

    /** The first kind that fits an internal class name, which may be followed by a dot and a member's name. */
    static ForbiddenKind of(String name) {
        for (ForbiddenKind kind : values()) {
            for (String prefix : List.of(kind.prefixes.split(" ", -1))) {
                if (name.startsWith(prefix)) {
                    return kind;
                }
            }
        }
        return OTHER;
    }

    Text reason() {
        return reason;
    }

    Text hint() {
        return hint;
    }
}
