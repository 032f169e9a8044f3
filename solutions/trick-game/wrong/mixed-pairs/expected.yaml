fails: [pairs, fillers]
