fails: [double-step]
