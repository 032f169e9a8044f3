fails: [wxf, wxf-tandem, parse-wxf]
