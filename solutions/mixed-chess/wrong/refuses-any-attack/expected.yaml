fails: [reshuffle, fair, chances]
