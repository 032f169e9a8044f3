fails: [most]
