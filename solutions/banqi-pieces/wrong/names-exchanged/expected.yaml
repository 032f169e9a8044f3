fails: [name, print, print-hidden]
