fails: [print]
