// The second half of a double click would send a form again, and its answer would take the place of the first:
// "this link has been used", "somebody already has that id".
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) {
    event.preventDefault();
  }
});
