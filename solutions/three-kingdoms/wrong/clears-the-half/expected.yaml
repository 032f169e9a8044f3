fails: [remove]
