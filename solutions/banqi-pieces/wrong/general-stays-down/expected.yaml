fails: [flip, flip-once, flip-outside]
