fails: [ranks, no-move]
