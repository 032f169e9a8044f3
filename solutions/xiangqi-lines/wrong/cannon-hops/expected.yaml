fails: [cannon, any-board]
