fails: [cannon, inherited, legal-moves, no-move]
