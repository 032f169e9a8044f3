fails: [ties]
