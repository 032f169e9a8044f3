# The checks that this answer must not pass.
fails: [example, any-array]
