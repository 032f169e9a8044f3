// Ends the line after every piece.
public class BanqiRow {
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    static final String BAR = "│";

    public static void printRow(int[] pieces) {
        for (int i = 0; i < pieces.length; i++) {
            System.out.println(BAR + NAMES[pieces[i]]);
        }
        System.out.println(BAR);
    }
}
