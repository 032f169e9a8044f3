fails: [ranks]
