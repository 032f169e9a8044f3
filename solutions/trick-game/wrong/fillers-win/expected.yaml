fails: [fillers]
