fails: [status, mate, stalemate, any-position]
