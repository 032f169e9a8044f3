fails: [black-general, status, any-position]
