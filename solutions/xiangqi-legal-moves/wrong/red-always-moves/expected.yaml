fails: [piece-moves, in-check, general-safe, pinned, screen, facing, status, mate, stalemate, any-position, perft]
