fails: [deal]
