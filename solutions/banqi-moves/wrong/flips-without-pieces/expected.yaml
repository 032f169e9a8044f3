fails: [all-captured]
