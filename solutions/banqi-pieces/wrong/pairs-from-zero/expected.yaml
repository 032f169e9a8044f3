fails: [rank, names, print, print-hidden]
