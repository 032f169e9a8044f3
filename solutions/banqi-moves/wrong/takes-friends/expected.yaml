fails: [targets, cannon-targets, no-move]
