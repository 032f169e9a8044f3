fails: [set-up, read-fen]
