fails: [general, palace, any-board]
