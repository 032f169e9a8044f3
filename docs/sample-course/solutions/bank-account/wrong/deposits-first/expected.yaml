fails: [private, failed-transfer]
