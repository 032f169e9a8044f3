fails: [edges, any-scores]
