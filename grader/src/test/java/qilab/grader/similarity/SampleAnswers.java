package qilab.grader.similarity;

import java.util.Random;

/** Answers to one task: an original, a disguised copy, and an honest rival. */
public final class SampleAnswers {
    public static final String ORIGINAL = """
            import java.util.ArrayList;
            import java.util.List;

            public class Board {
                private static final int LIMIT = 32;
                private final List<Cell> cells = new ArrayList<>();

                enum Side { Red, Black }

                record Cell(int rank, Side side) {}

                void add(int[] ranks, Side side) {
                    int length = Math.min(ranks.length, LIMIT);
                    for (int i = 0; i < length; i++) {
                        if (ranks[i] > 0) cells.add(new Cell(ranks[i] % 7, side));
                    }
                }

                int max(Side side) {
                    int out = -1;
                    for (Cell cell : cells) {
                        if (cell.side == side && cell.rank > out) {
                            out = Math.max(out, cell.rank);
                        }
                    }
                    System.out.println("<b>best</b> is " + out);
                    return out;
                }

                boolean redLeads() {
                    return this.max(Side.Red) > max(Side.Black) || cells.isEmpty();
                }
            }
            """;

    /** Other names, layout, comments, braces and modifiers, and the members in another order. */
    public static final String DISGUISED = """
            import java.util.*;
            /** 我自己寫的 */
            class Board
            {
              public boolean 紅方領先() { return this.top(Colour.R)>top(Colour.B)||all.isEmpty(); }
              public int top(Colour c)
              {
                int Best=-1; // none yet
                for(Square s:all)
                  if(s.colour==c&&s.value>Best) Best=Math.max(Best,s.value);
                System.out.println( "<b>best</b> is "+Best );
                return Best;
              }
              record Square(int value, Colour colour) {}
              List<Square> all=new ArrayList<>();
              public void put(int[] v, Colour c)
              {
                int n;
                n=Math.min(v.length,most);
                for(int k=0;k<n;k++) { if(v[k]>0) { /* keep */ all.add(new Square(v[k]%7,c)); } }
              }
              enum Colour { R, B }
              int most=32;
            }
            """;

    public static final String HONEST = """
            public class Board {
                int[] strongest = {-1, -1};

                void add(int[] ranks, int side) {
                    int seen = 0;
                    while (seen < ranks.length && seen != 32) {
                        int rank = ranks[seen++] % 7;
                        strongest[side] = rank < strongest[side] ? strongest[side] : rank;
                    }
                }

                int max(int side) {
                    System.out.printf("best is %d%n", strongest[side]);
                    return strongest[side];
                }

                boolean redLeads() {
                    return max(0) - max(1) >= 1 || strongest[0] + strongest[1] == -2;
                }
            }
            """;

    private SampleAnswers() {}

    /** A class whose statements are those of no other seed. */
    public static String unlikeOthers(int seed, int statements) {
        Random random = new Random(seed);
        StringBuilder code = new StringBuilder("class Part" + seed + " {\n  void run(int a) {\n");
        for (int line = 0; line < statements; line++) {
            code.append("    a = %d * a + %d;\n".formatted(random.nextInt(1 << 30), random.nextInt(1 << 30)));
        }
        return code + "  }\n}\n";
    }
}
