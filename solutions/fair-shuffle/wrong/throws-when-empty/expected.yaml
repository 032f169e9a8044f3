fails: [permutation, seeded, uniform, draws]
