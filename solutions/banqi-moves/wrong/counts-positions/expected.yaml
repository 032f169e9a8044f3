fails: [quiet-draw]
