fails: [two-loops]
