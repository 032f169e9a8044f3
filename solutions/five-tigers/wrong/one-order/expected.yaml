fails: [two-soldiers, captures, each-step-legal, check-ends-turn, any-position]
