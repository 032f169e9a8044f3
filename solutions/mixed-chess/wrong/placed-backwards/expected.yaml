fails: [place, reshuffle, chances]
