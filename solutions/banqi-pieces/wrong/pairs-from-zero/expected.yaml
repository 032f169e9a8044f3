fails: [rank, name, print, print-hidden]
