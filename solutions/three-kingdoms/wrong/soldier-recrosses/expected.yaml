fails: [soldier, inherited, legal-moves, no-move]
