fails: [check-or-play, mate, stalemate, any-position]
