fails: [direction, pair, soldiers, wxf, wxf-tandem, parse-wxf, parse, parse-book, parse-refuses]
