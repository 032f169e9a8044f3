'BanqiMoves.steps: row + direction[0] -> row - direction[0]': Up and down change places, and both are tried.
'BanqiMoves.steps: column + direction[1] -> column - direction[1]': Left and right change places, and both are tried.
'BanqiMoves.jump: distance++ -> distance--': A negative distance leads in the opposite direction, and all four are tried.
