fails: [pair, soldiers, wxf-tandem, parse-wxf, parse, parse-book, parse-refuses]
