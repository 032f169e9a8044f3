fails: [set-up]
