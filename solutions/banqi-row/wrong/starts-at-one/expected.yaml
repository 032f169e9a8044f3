fails: [names, any-length, bars, one-line]
