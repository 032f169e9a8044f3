fails: [example, any-scores]
