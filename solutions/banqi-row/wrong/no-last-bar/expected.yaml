fails: [bars]
