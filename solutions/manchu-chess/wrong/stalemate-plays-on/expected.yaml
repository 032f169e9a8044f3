fails: [status]
