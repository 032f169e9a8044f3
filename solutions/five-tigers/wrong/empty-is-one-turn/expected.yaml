fails: [partners, black-starts, double-step]
