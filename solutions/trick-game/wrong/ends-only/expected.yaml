fails: [runs, soldiers, fillers]
