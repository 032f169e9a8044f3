fails: [one-loop]
