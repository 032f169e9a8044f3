fails: [edges, no-move]
