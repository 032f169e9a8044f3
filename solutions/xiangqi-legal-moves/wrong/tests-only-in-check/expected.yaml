fails: [pinned, screen, any-position, perft]
