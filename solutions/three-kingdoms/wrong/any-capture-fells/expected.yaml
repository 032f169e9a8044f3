fails: [play]
