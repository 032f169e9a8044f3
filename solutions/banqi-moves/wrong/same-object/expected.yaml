fails: [repetition]
