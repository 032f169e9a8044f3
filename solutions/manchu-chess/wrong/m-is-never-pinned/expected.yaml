fails: [red-general, game-state, any-position]
