fails: [wxf-tandem, parse-wxf]
