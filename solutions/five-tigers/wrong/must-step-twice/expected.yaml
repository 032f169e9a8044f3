fails: [single, any-position]
