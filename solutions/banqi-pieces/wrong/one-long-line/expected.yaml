fails: [print, print-hidden]
