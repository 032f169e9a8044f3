public class Fines {
    public static int forBook(int daysLate) {
        throw new UnsupportedOperationException("Task 1");
    }

    public static int total(int[] daysLate, boolean child) {
        throw new UnsupportedOperationException("Task 2");
    }
}
