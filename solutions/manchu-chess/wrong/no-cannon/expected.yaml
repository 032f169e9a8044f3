fails: [as-cannon, once, black-general, status, any-position]
