fails: [any-length]
