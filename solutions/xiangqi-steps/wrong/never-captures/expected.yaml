fails: [captures, any-board]
