import java.util.Arrays;

public class Fines {
    private static final int FIRST_CHARGED_DAY = 4;
    private static final int PER_DAY = 5;
    private static final int HIGHEST_FINE = 100;

    public static int forBook(int daysLate) {
        if (daysLate < 0) {
            throw new IllegalArgumentException();
        }
        int fine = 0;
        for (int day = FIRST_CHARGED_DAY; day <= daysLate && fine < HIGHEST_FINE; day++) {
            fine += PER_DAY;
        }
        return fine;
    }

    public static int total(int[] daysLate, boolean child) {
        int sum = Arrays.stream(daysLate).map(Fines::forBook).sum();
        return child ? sum / 2 : sum;
    }
}
