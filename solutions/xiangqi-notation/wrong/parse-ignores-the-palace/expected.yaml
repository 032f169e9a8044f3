fails: [parse-refuses]
