fails: [in-check, pinned, screen, mate, any-position, perft]
