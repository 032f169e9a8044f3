fails: [river, chariot, cannon, horse, soldier, facing, turns, inherited, legal-moves, no-move]
