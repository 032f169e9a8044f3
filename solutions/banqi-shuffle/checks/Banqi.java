/** The student's class. */
interface Banqi extends Shuffling {
    void printBoard(int[] pieces);
}
