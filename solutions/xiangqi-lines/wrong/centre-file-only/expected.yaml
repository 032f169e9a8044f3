fails: [facing, facing-blocked, any-board]
