fails: [fair, chances]
