fails: [game-state]
