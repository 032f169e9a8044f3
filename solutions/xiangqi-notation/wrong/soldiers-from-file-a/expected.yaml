fails: [soldiers, parse, parse-book, parse-refuses]
