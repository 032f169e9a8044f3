// Lets a stream do the repeating.
public class BanqiRow {
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    static final String BAR = "│";

    public static void printRow(int[] pieces) {
        java.util.Arrays.stream(pieces).forEach(id -> System.out.print(BAR + NAMES[id]));
        System.out.println(BAR);
    }
}
