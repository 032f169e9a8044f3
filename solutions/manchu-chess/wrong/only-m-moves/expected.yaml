fails: [ordinary, red-general, black-general, game-state, any-position]
