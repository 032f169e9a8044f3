fails: [board]
