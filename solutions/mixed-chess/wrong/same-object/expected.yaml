fails: [hands]
