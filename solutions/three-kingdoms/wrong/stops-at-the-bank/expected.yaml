fails: [chariot, cannon, horse, facing, inherited, legal-moves, no-move]
