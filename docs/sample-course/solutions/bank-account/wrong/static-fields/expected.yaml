fails: [open, private, history, refusals, transfer, failed-transfer]
