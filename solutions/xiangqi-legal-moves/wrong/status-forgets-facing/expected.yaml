fails: [any-position]
