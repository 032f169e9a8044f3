'Banqi.shuffle: swaps = 0 -> swaps = 1': The statement accepts any number of swaps from 100 to 10,000.
'Banqi.shuffle: swaps < 200 -> swaps <= 200': The statement accepts any number of swaps from 100 to 10,000.
