fails: [names, print, print-hidden]
