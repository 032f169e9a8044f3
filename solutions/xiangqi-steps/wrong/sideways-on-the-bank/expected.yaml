fails: [soldier-river, any-board]
