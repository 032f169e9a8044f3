fails: [seeded]
