fails: [draws]
