fails: [elephant, inherited, legal-moves, no-move]
