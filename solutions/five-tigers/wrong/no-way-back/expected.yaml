fails: [turning, captures, each-step-legal, check-ends-turn, any-position]
