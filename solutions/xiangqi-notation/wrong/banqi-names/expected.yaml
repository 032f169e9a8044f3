fails: [pieces, pair, soldiers]
