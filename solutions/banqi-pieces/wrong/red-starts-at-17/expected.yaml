fails: [colour, sides, name, print, print-hidden]
