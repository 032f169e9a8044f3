public class BanqiRow {
    // The name of each piece, by its id. 每顆棋子的名稱，索引就是棋子的編號。
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    // The upright bar. It is not the keyboard's |. 直的框線，和鍵盤上的 | 不一樣。
    static final String BAR = "│";

    // Tasks 1 and 2: print the names of the pieces on one line, between bars.
    // 任務 1、2：把棋子的名稱印成一行，用直線隔開。
    public static void printRow(int[] pieces) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        System.out.println("NAMES[25] = " + NAMES[25]);
        printRow(new int[] {25, 15, 16, 3, 11, 27, 12, 28});
        printRow(new int[] {0, 16});
    }
}
