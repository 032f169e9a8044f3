fails: [as-horse, once, black-general, status, any-position]
