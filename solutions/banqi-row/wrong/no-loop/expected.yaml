fails: [loop]
