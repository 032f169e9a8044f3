fails: [write-fen]
