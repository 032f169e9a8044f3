fails: [strength, big-plays, fillers, ties]
