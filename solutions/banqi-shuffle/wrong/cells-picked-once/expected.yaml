fails: [mixed]
