fails: [as-chariot, red-general, once, black-general, game-state, any-position]
