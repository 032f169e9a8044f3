fails: [collect]
