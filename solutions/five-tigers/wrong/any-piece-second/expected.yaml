fails: [red-soldiers-only, any-position]
