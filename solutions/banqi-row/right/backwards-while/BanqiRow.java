// Grows the line from its right end.
public class BanqiRow {
    public static void printRow(int[] pieces) {
        char[] names = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵".toCharArray();
        String line = "│";
        int left = pieces.length;
        while (left > 0) {
            line = "│" + names[pieces[--left]] + line;
        }
        System.out.printf("%s%n", line);
    }
}
