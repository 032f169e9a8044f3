fails: [stalemate, any-position]
