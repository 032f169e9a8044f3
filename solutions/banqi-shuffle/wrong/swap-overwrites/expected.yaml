fails: [swap, permutation, seeded, mixed]
