/** A piece, written as the statement writes it. */
record Piece(char kind, int home, int commander) {
    static Piece of(String text) {
        return new Piece(text.charAt(0), text.charAt(1) - '0', text.charAt(2) - '0');
    }

    /** Whether a game can bring the piece to this point. */
    boolean canStandOn(Point point) {
        boolean atHome = point.kingdom() == home;
        return switch (kind) {
            case 'K' -> atHome && point.isInPalace();
            case 'A' -> atHome && point.isInPalace() && (point.file() + point.rank()) % 2 == 0;
            case 'B' -> atHome && point.rank() % 2 == 0 && (point.file() + point.rank()) % 4 == 3;
            case 'P' -> !atHome || (point.rank() >= 3 && point.file() % 2 == 1);
            default -> true;
        };
    }

    @Override
    public String toString() {
        return "" + kind + home + commander;
    }
}
