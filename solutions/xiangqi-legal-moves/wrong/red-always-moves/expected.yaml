fails: [piece-moves, in-check, general-safe, pinned, screen, facing, check-or-play, mate, stalemate, any-position, perft]
