fails: [numerals, pair, soldiers]
