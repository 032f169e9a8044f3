import java.util.StringJoiner;

// Builds the whole line first, and ends it as Windows does.
public class BanqiRow {
    public static void printRow(int[] pieces) {
        String names = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相俥俥傌傌炮炮兵兵兵兵兵";
        StringJoiner line = new StringJoiner("│", "│", "│ \r\n");
        for (int id : pieces) {
            line.add(names.substring(id, id + 1));
        }
        System.out.print(line);
    }
}
