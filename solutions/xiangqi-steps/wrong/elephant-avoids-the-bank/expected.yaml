fails: [elephant, elephant-river, elephant-eye, captures, any-board]
