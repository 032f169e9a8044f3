fails: [once, any-position]
