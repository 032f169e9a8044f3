fails: [steps, edges]
