# Lets the attacking side start.
attacker-starts:
  fails: [attacked-first]
  edits:
    - replace: if (isAttacked(board, true)) {
      with: if (isAttacked(board, false)) {
    - replace: |
        }
        if (isAttacked(board, false)) {
      with: |
        }
        if (isAttacked(board, true)) {

# Lets a chariot attack through a piece.
chariot-jumps:
  fails: [chariot, cannon, chances, attacked-first, hands]
  edits:
    - replace: 'return red ? e3 == ''r'' || e6 == ''c'' : e6 == ''R'' || e3 == ''C'';'
      with: 'return red ? e3 == ''r'' || e6 == ''r'' || e6 == ''c'' : e6 == ''R'' || e3 == ''R'' || e3 == ''C'';'

# Draws each piece from a full bag.
draws-with-return:
  fails: [pieces, seeded, reshuffle, fair, chances]
  edits:
    - replace: Collections.shuffle(pieces, random);
      with: pieces.replaceAll(piece -> "" + LOOSE.charAt(random.nextInt(22)));

# Exchanges the two attackers instead of shuffling again.
exchanges-the-attackers:
  fails: [chances]
  edits:
    - replace: List<String> pieces = new ArrayList<>(PIECES);
      with: |
        List<String> pieces = new ArrayList<>(PIECES);
        Collections.shuffle(pieces, random);
    - replace: |
        while (true) {
            // Start over, never repair: a repair would make the repaired orders likelier than the rest.
            Collections.shuffle(pieces, random);
      with: while (true) {
    - replace: |
        return order;
        }
      with: |
        return order;
        }
        Collections.swap(pieces, 8, 13);

# Keeps a deal that attacks both generals.
never-reshuffles:
  fails: [reshuffle, chances]
  edits:
    - replace: if (!isAttacked(board, true) || !isAttacked(board, false)) {
      with: if (board != null) {

# Overlooks the cannon.
no-cannon:
  fails: [cannon, reshuffle, chances, attacked-first]
  edits:
    - replace: 'return red ? e3 == ''r'' || e6 == ''c'' : e6 == ''R'' || e3 == ''C'';'
      with: 'return red ? e3 == ''r''  : e6 == ''R'' ;'

# Does not pass the generator on.
own-generator:
  fails: [seeded]
  edits:
    - replace: Collections.shuffle(pieces, random);
      with: Collections.shuffle(pieces);

# Fills the points from Red's end.
placed-backwards:
  fails: [place, reshuffle, chances]
  edits:
    - replace: board[row][column] = pieces.charAt(placed);
      with: board[row][column] = pieces.charAt(21 - placed);

# Shuffles again when just one general is attacked.
refuses-any-attack:
  fails: [reshuffle, fair, chances]
  edits:
    - replace: if (!isAttacked(board, true) || !isAttacked(board, false)) {
      with: if (!isAttacked(board, true) && !isAttacked(board, false)) {

# Moves one attacker away instead of shuffling again.
repairs-by-a-swap:
  fails: [chances]
  edits:
    - replace: List<String> pieces = new ArrayList<>(PIECES);
      with: |
        List<String> pieces = new ArrayList<>(PIECES);
        Collections.shuffle(pieces, random);
    - replace: |
        while (true) {
            // Start over, never repair: a repair would make the repaired orders likelier than the rest.
            Collections.shuffle(pieces, random);
      with: while (true) {
    - replace: |
        return order;
        }
      with: |
        return order;
        }
        Collections.swap(pieces, 8, random.nextInt(22));

# Compares texts with ==.
same-object:
  fails: [hands]
  edits:
    - replace: if (redHand.equals(blackHand)) {
      with: if (redHand == blackHand) {

# Forgets to pass the generator to the second shuffle.
second-shuffle-unseeded:
  fails: [seeded]
  edits:
    - replace: List<String> pieces = new ArrayList<>(PIECES);
      with: |
        List<String> pieces = new ArrayList<>(PIECES);
        Collections.shuffle(pieces, random);
    - replace: |
        while (true) {
            // Start over, never repair: a repair would make the repaired orders likelier than the rest.
            Collections.shuffle(pieces, random);
      with: while (true) {
    - replace: |
        return order;
        }
      with: |
        return order;
        }
        Collections.shuffle(pieces);

# Swaps each place with any of the 22.
whole-array-swaps:
  fails: [fair, chances]
  edits:
    - replace: Collections.shuffle(pieces, random);
      with: |
        for (int i = 0; i < 22; i++) {
            Collections.swap(pieces, i, random.nextInt(22));
        }

# place refills one static board, so placing a second deal overwrites the first.
one-static-board:
  fails: [place]
  edits:
    - replace: public static char[][] place(String pieces) {
      with: |
        static final char[][] BOARD = new char[10][];
        public static char[][] place(String pieces) {
    - replace: char[][] board = new char[10][];
      with: char[][] board = BOARD;
