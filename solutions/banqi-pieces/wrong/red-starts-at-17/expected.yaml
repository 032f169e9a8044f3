fails: [colour, sides, names, print, print-hidden]
