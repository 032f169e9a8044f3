fails: [flip-outside]
