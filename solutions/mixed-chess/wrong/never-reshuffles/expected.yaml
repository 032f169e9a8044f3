fails: [reshuffle, chances]
