fails: [runs, big-plays, fillers]
