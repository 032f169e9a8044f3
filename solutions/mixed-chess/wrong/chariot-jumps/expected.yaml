fails: [chariot, cannon, fair, chances, attacked-first, hands]
