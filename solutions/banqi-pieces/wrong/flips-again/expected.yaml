fails: [flip-once]
