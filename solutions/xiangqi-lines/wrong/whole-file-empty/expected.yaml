fails: [facing-blocked, any-board]
