fails: [river]
