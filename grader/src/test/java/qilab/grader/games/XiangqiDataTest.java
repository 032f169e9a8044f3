package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.games.XiangqiAnswer.LegalMoves;
import qilab.grader.games.XiangqiAnswer.XiangqiBoard;

/**
 * Holds the reference answers to positions that other xiangqi programs have worked out. That data is no part of the
 * project: it lies beside it, or where the property {@code qilab.games} says.
 */
class XiangqiDataTest {
    private static final Path DATA = XiangqiAnswer.COURSE.resolve(System.getProperty("qilab.games", "../shared/games"));
    private static final int DEEPEST = 4;

    interface Steps {
        List<String> generalMoves(char[][] board, int rank, int file);

        List<String> advisorMoves(char[][] board, int rank, int file);

        List<String> elephantMoves(char[][] board, int rank, int file);

        List<String> horseMoves(char[][] board, int rank, int file);

        List<String> soldierMoves(char[][] board, int rank, int file);
    }

    interface Lines {
        List<String> chariotMoves(char[][] board, int rank, int file);

        List<String> cannonMoves(char[][] board, int rank, int file);

        boolean generalsFace(char[][] board);
    }

    interface Notation {
        String toChinese(String fen, String move);

        String toWxf(String fen, String move);

        String parse(String fen, String text);
    }

    interface Manchu {
        List<String> legalMoves(String fen);

        String status(String fen);
    }

    @Test
    void legalMovesAndStatusesAgree(@TempDir Path scratch) throws IOException {
        List<List<String>> rows = rows("xiangqi-moves.tsv");
        LegalMoves game = XiangqiAnswer.reference(LegalMoves.class, "xiangqi-legal-moves", scratch);

        assertAgree(rows, game::legalMoves, game::status);
    }

    @Test
    void manchuMovesAndStatusesAgree(@TempDir Path scratch) throws IOException {
        List<List<String>> rows = rows("manchu-moves.tsv");
        Manchu game = XiangqiAnswer.reference(Manchu.class, "manchu-chess", scratch);

        assertAgree(rows, game::legalMoves, game::status);
    }

    @Test
    void perftCountsAgree(@TempDir Path scratch) throws IOException {
        List<List<String>> rows = rows("xiangqi-perft.tsv");
        LegalMoves game = XiangqiAnswer.reference(LegalMoves.class, "xiangqi-legal-moves", scratch);

        assertThat(rows)
                .filteredOn(row -> Integer.parseInt(row.get(1)) <= DEEPEST)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(game.perft(row.get(0), Integer.parseInt(row.get(1))))
                        .isEqualTo(Long.parseLong(row.get(2))));
    }

    @Test
    void notationsAgreeAndAreReadBack(@TempDir Path scratch) throws IOException {
        List<List<String>> rows = rows("xiangqi-notation.tsv");
        Notation notation = XiangqiAnswer.reference(Notation.class, "xiangqi-notation", scratch);

        assertThat(rows).allSatisfy(row -> {
            String fen = row.get(0);
            String move = row.get(1);
            assertThat(List.of(fen, move, notation.toWxf(fen, move), notation.toChinese(fen, move)))
                    .isEqualTo(row);
            assertThat(notation.parse(fen, row.get(2))).isEqualTo(move);
            assertThat(notation.parse(fen, row.get(3))).isEqualTo(move);
        });
    }

    @Test
    void theBoardAndThePiecesTogetherGiveTheLegalMoves(@TempDir Path scratch) throws IOException {
        List<List<String>> rows = rows("xiangqi-moves.tsv");
        XiangqiBoard boards = XiangqiAnswer.reference(XiangqiBoard.class, "xiangqi-board", scratch);
        Steps steps = XiangqiAnswer.reference(Steps.class, "xiangqi-steps", scratch);
        Lines lines = XiangqiAnswer.reference(Lines.class, "xiangqi-lines", scratch);

        assertThat(boards.toFen(boards.setUp(), true))
                .isEqualTo(rows("xiangqi-perft.tsv").get(0).get(0));
        assertThat(rows).allSatisfy(row -> {
            char[][] board = boards.fromFen(row.get(0));
            boolean red = row.get(0).contains(" w");
            List<String> moves = candidates(steps, lines, board, red);
            moves.removeIf(move -> {
                char[][] next = XiangqiAnswer.after(board, move);
                return lines.generalsFace(next)
                        || candidates(steps, lines, next, !red).stream()
                                .anyMatch(reply -> XiangqiAnswer.mover(next, reply.substring(2)) == (red ? 'K' : 'k'));
            });
            assertThat(List.of(boards.toFen(board, red), sorted(moves))).isEqualTo(row.subList(0, 2));
        });
    }

    private static List<String> candidates(Steps steps, Lines lines, char[][] board, boolean red) {
        List<String> moves = new ArrayList<>();
        for (int rank = 0; rank < 10; rank++) {
            for (int file = 0; file < 9; file++) {
                moves.addAll(
                        switch ((red ? "KABNPRC" : "kabnprc").indexOf(board[rank][file])) {
                            case 0 -> steps.generalMoves(board, rank, file);
                            case 1 -> steps.advisorMoves(board, rank, file);
                            case 2 -> steps.elephantMoves(board, rank, file);
                            case 3 -> steps.horseMoves(board, rank, file);
                            case 4 -> steps.soldierMoves(board, rank, file);
                            case 5 -> lines.chariotMoves(board, rank, file);
                            case 6 -> lines.cannonMoves(board, rank, file);
                            default -> List.of();
                        });
            }
        }
        return moves;
    }

    private static void assertAgree(
            List<List<String>> rows, Function<String, List<String>> moves, Function<String, String> status) {
        assertThat(rows).allSatisfy(row -> {
            String fen = row.get(0);
            assertThat(List.of(fen, sorted(moves.apply(fen)), status.apply(fen)))
                    .isEqualTo(row);
        });
    }

    private static String sorted(List<String> moves) {
        return String.join(" ", moves.stream().sorted().toList());
    }

    private static List<List<String>> rows(String file) throws IOException {
        if (!Files.isDirectory(DATA)) {
            System.err.println("Skipping the comparison with " + file + ": there is no folder " + DATA.normalize());
        }
        assumeTrue(Files.isDirectory(DATA), "There is no folder " + DATA.normalize());
        List<List<String>> rows = Files.readAllLines(DATA.resolve(file)).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }
}
