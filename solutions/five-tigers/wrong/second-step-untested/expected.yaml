fails: [each-step-legal, any-position]
