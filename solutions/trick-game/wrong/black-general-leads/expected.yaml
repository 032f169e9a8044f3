fails: [leader]
