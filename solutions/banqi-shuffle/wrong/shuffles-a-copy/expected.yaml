fails: [permutation, seeded, mixed]
