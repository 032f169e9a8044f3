fails: [facing, legal-moves, no-move]
