fails: [soldier-general, no-move]
