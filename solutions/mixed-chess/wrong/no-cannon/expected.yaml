fails: [cannon, reshuffle, chances, attacked-first]
