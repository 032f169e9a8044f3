fails: [one-line]
