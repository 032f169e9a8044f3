fails: [pieces, seeded, reshuffle, fair, chances]
