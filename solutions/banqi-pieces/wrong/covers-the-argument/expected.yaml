fails: [lay-out]
