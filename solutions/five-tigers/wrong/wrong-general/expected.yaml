fails: [check-ends-turn, any-position]
