fails: [horse-leg, any-board]
