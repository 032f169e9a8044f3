fails: [palace]
