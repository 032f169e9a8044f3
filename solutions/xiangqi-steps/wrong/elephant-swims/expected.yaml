fails: [elephant-river, any-board]
