fails: [refusals]
