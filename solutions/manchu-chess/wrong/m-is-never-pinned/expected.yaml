fails: [red-general, status, any-position]
