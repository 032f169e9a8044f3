fails: [perft]
