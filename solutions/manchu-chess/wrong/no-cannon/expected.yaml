fails: [as-cannon, once, black-general, game-state, any-position]
