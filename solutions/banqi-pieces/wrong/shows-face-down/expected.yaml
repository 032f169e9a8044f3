fails: [print-hidden]
