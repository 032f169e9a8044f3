fails: [side-to-move]
