fails: [as-chariot, red-general, once, black-general, status, any-position]
