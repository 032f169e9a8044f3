import java.util.ArrayList;
import java.util.List;

public class Steps {
    // Task 1: one straight step, inside the palace.
    // 任務 1：在九宮裡直走或橫走一步。
    public static List<String> generalMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 1: one diagonal step, inside the palace.
    // 任務 1：在九宮裡斜走一步。
    public static List<String> advisorMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 2: two points diagonally, with a free eye, and never across the river.
    // 任務 2：象走田，不能塞象眼，也不能過河。
    public static List<String> elephantMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 3: one step straight and one diagonally outward, with a free leg.
    // 任務 3：馬走日，不能拐馬腳。
    public static List<String> horseMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 4: one step forward, or also sideways once across the river.
    // 任務 4：向前走一步，過河之後也可以橫走。
    public static List<String> soldierMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        char[][] board = BoardKit.with("Ke0 Ad0 Bc4 Nd4 Pg5 pd5 ke9");
        BoardKit.show(board);
        System.out.println("General on e0: " + generalMoves(board, 0, 4));
        System.out.println("Advisor on d0: " + advisorMoves(board, 0, 3));
        System.out.println("Elephant on c4: " + elephantMoves(board, 4, 2));
        System.out.println("Horse on d4: " + horseMoves(board, 4, 3));
        System.out.println("Soldier on g5: " + soldierMoves(board, 5, 6));
    }
}
