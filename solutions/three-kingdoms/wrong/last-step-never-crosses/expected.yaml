fails: [horse, inherited, legal-moves, no-move]
