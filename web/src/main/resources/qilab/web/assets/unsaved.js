// Keeps what is typed into a staff form until that form is saved, for as long as the tab lives: through the saving of
// another form, a look at another attempt, a reload or a failed request. The stamp of what the form showed is kept
// with it, so text that comes back later cannot overwrite a newer change unnoticed.
const page = document.querySelector("main[data-typist]");

// Going back to a page that says "Saved" is no news of the form that was sent last.
if (page.querySelector("[data-saved]") && performance.getEntriesByType("navigation")[0].type === "navigate") {
  sessionStorage.removeItem(sessionStorage.getItem("sent"));
}
sessionStorage.removeItem("sent");
// Nor is coming back by way of the sign-in page, which would follow the address that this page leaves in the history.
const address = new URL(location);
address.searchParams.delete("saved");
if (page.querySelector("[data-saved]")) {
  history.replaceState(null, "", address);
}

for (const form of page.querySelectorAll("form:has(.unsaved)")) {
  const key = `typed ${page.dataset.typist} ${form.getAttribute("action")}`;
  const fields = [...form.querySelectorAll("[name^=seen-], input:not([type=hidden]), textarea, select")];
  const stamp = form.querySelector("[name^=seen-]");
  const note = form.querySelector(".unsaved");
  const values = () => JSON.stringify(fields.filter((field) => field !== stamp).map((field) => field.value));
  // A form that the server has refused shows what was typed, not what is stored.
  const stored = note.hidden ? values() : null;
  const newest = stamp.value;

  const keep = () => {
    note.hidden = values() === stored;
    if (note.hidden) {
      stamp.value = newest;
      sessionStorage.removeItem(key);
    } else {
      sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field.value]))));
    }
  };

  if (note.hidden) {
    const typed = JSON.parse(sessionStorage.getItem(key)) ?? {};
    fields.forEach((field) => (field.value = typed[field.name] ?? field.value));
  }
  keep();
  form.addEventListener("input", keep);
  form.addEventListener("change", keep);
  form.addEventListener("submit", () => sessionStorage.setItem("sent", key));
  note.querySelector("a").addEventListener("click", () => sessionStorage.removeItem(key));
}
