'FairShuffle.shuffle: inBag > 1 -> inBag >= 1': The last piece is drawn from a bag of one and stays. That makes n draws, which is allowed.
