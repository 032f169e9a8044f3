fails: [one-soldier, turning, red-soldiers-only, captures, each-step-legal, check-ends-turn, any-position]
