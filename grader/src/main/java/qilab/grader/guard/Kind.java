package qilab.grader.guard;

import java.util.List;
import qilab.grader.feedback.Text;

/** What a refused class or member is for. This only chooses the words: the allow-list alone decides. */
enum Kind {
    PROGRAMS(
            new Text("it runs or controls other programs", "它會執行或控制其他程式"),
            new Text(
                    "The checks read only what you print and return, so there is no need to clear the screen or run a command.",
                    "評分只看你印出與回傳的內容，不需要清除畫面或執行指令。"),
            "java/lang/Process java/lang/Runtime.exec"),
    NATIVE(
            new Text("it reaches outside Java", "它會用到 Java 以外的原生程式碼或記憶體"),
            new Text("Write the answer in plain Java.", "請只用一般的 Java 作答。"),
            "java/lang/System.load java/lang/Runtime.load java/lang/foreign/ java/nio/ByteBuffer.allocateDirect sun/ jdk/internal/"),
    NETWORK(
            new Text("it uses the network", "它會使用網路"),
            new Text("All that the exercise needs is in the arguments and the input.", "這一題需要的資料都在參數與輸入裡。"),
            "java/net/ javax/net/ java/rmi/ javax/naming/ java/sql/ com/sun/net/ java/lang/System.inheritedChannel"
                    + " java/nio/channels/Socket java/nio/channels/ServerSocket java/nio/channels/Datagram"),
    FILES(
            new Text("it reads or writes files", "它會讀寫檔案"),
            new Text("Keep data in variables or arrays, and print with System.out.", "請把資料放在變數或陣列裡，並用 System.out 印出。"),
            "java/io/File java/io/RandomAccessFile java/io/PrintStream.new java/io/PrintWriter.new java/nio/file/"
                    + " java/nio/channels/ java/util/Formatter.new java/util/Properties. java/util/ResourceBundle"
                    + " java/util/logging/ java/util/prefs/ java/util/zip/ java/util/jar/ javax/imageio/ javax/xml/"
                    + " java/lang/Class.getResource"),
    THREADS(
            new Text("it works with threads", "它會用到執行緒"),
            new Text(
                    "Do the work step by step, in an ordinary loop or stream. To pause, use Thread.sleep.",
                    "請用一般的迴圈或 stream 依序完成；需要暫停時可以用 Thread.sleep。"),
            "java/lang/Thread java/lang/Object.wait java/lang/Object.notify java/lang/Runtime.addShutdownHook"
                    + " java/lang/ref/Cleaner java/util/Timer java/util/concurrent/ java/util/stream/ java/io/Piped"
                    + " java/util/Arrays.parallel java/util/Collection.parallel java/math/BigInteger.parallel"),
    REFLECTION(
            new Text("it uses reflection or loads classes", "它會使用反射或載入類別"),
            new Text("Call methods and use variables directly, by name.", "請直接用名稱呼叫方法、使用變數。"),
            "java/lang/Class java/lang/Module java/lang/Package java/lang/StackWalker java/lang/reflect/"
                    + " java/lang/invoke/ java/io/Object java/beans/ java/util/ServiceLoader javax/script/ javax/tools/"
                    + " java/util/random/ java/time/zone/ZoneRulesProvider"),
    WINDOWS(
            new Text("it works with windows, graphics or sound", "它會用到視窗、繪圖或音效"),
            new Text("The checks cannot see a window. Print with System.out instead.", "評分程式看不到視窗，請改用 System.out 印出。"),
            "java/awt/ java/applet/ javax/swing/ javax/sound/ javax/print/"),
    PROPERTY(
            new Text("it reads a system property", "它會讀取系統屬性"),
            new Text(
                    "To turn text into a value, use Integer.parseInt, Long.parseLong or Boolean.parseBoolean.",
                    "要把字串轉成數值或布林值，請用 Integer.parseInt、Long.parseLong 或 Boolean.parseBoolean。"),
            "java/lang/Integer.getInteger java/lang/Long.getLong java/lang/Boolean.getBoolean"),
    ENVIRONMENT(
            new Text("it reads or changes the computer's environment", "它會讀取或更動電腦的環境設定"),
            new Text("An answer has to work the same way on every computer.", "你的程式在每一台電腦上都應該有相同的結果。"),
            "java/lang/System java/lang/Runtime java/lang/SecurityManager java/lang/management/ javax/management/"),
    OTHER(
            new Text("it is not among the parts of Java that exercises may use", "它不在練習題可以使用的 Java 功能之內"),
            new Text(
                    "Strings, arrays, Math, the collections of java.util and your own classes are all available.",
                    "字串、陣列、Math、java.util 的集合與你自己寫的類別都可以使用。"),
            "");

    @SuppressWarnings("ImmutableEnumChecker") // A Text is two strings.
    private final Text reason;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Text hint;

    private final String prefixes;

    Kind(Text reason, Text hint, String prefixes) {
        this.reason = reason;
        this.hint = hint;
        this.prefixes = prefixes;
    }

    /** The first kind that fits an internal class name, which may be followed by a dot and a member's name. */
    static Kind of(String name) {
        for (Kind kind : values()) {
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
