fails: [mate, any-position]
