fails: [black-starts]
