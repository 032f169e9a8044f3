fails: [uniform, draws]
