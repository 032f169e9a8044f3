fails: [general, advisor, palace, elephant, elephant-river, elephant-eye, horse, horse-leg, soldier-river, captures, any-board]
