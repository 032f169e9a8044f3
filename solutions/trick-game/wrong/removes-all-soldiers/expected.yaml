fails: [pieces]
