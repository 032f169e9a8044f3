fails: [sides]
