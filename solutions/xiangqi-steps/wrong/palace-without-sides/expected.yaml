fails: [palace, any-board]
