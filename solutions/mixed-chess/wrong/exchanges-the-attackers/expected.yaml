fails: [chances]
