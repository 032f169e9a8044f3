fails: [ordinary, red-general, black-general, status, any-position]
