fails: [cannon-screen, cannon-one-screen, any-board]
