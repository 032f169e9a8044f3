fails: [palace, inherited, legal-moves, no-move]
