fails: [uniform]
