fails: [black-general, game-state, any-position]
