fails: [legal-moves, no-move]
