fails: [inherit]
