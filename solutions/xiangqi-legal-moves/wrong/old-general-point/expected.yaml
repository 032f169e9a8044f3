fails: [general-safe, mate, stalemate, any-position, perft]
