fails: [black-starts, double-step]
