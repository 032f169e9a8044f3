fails: [soldier, soldier-river, captures, any-board]
