fails: [turns, no-move]
