fails: [captures, any-position]
