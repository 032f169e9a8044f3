fails: [cannon-jump, cannon-targets]
