fails: [parse-book]
