fails: [owner]
