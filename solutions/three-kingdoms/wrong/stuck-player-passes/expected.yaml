fails: [no-move]
