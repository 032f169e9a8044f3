fails: [facing, any-position, perft]
