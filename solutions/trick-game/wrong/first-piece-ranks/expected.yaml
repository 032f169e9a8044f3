fails: [big-plays, fillers]
