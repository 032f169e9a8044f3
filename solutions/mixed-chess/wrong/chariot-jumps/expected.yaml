fails: [chariot, cannon, chances, attacked-first, hands]
