public class Fines {
    private static final int FREE_DAYS = 3;
    private static final int PER_DAY = 5;
    private static final int MOST_DAYS = 20;

    public static int forBook(int daysLate) {
        if (daysLate < 0) {
            throw new IllegalArgumentException("A book cannot be " + daysLate + " days late.");
        }
        int chargedDays = Math.max(0, daysLate - FREE_DAYS);
        // The days are limited before they are multiplied, so that the product cannot overflow.
        return PER_DAY * Math.min(chargedDays, MOST_DAYS);
    }

    public static int total(int[] daysLate, boolean child) {
        int sum = 0;
        for (int days : daysLate) {
            sum += forBook(days);
        }
        return child ? sum / 2 : sum;
    }
}
