fails: [elephant-eye, any-board]
