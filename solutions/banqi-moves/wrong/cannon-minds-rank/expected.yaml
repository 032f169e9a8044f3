fails: [cannon-targets]
