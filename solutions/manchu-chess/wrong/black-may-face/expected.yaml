fails: [any-position, game-state]
