fails: [next-hands]
