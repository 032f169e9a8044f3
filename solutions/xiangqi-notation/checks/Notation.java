/** The student's class. */
interface Notation {
    String toChinese(String fen, String move);

    String toWxf(String fen, String move);

    String parse(String fen, String text);
}
