fails: [advisor, palace, captures, any-board]
