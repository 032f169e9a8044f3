fails: [any-board]
