fails: [attacked-first]
