fails: [fair-sum, loop]
