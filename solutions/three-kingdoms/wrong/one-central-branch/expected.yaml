fails: [river, chariot, cannon, horse, soldier, inherited, legal-moves, no-move]
