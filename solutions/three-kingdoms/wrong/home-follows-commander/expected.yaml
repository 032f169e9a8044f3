fails: [inherited, legal-moves, no-move]
