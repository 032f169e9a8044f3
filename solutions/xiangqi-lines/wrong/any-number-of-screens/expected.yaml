fails: [cannon-one-screen, any-board]
