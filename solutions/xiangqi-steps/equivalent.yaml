'Steps.moves: rank + step[0] -> rank - step[0]': Every table holds each step both upward and downward.
'Steps.moves: file + step[1] -> file - step[1]': Every table holds each step both to the left and to the right.
