fails: [as-horse, once, black-general, game-state, any-position]
