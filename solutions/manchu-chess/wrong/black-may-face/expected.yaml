fails: [any-position, status]
