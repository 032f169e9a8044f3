fails: [winner]
