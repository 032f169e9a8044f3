fails: [swap, one-loop]
