// Sorts the students by the column whose heading is pressed. A second press reverses the order.
const table = document.getElementById("students");
const compare = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
for (const heading of table.tHead.rows[0].cells) {
  heading.querySelector("button").addEventListener("click", () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const value = (row) => row.cells[heading.cellIndex].textContent;
    const rows = [...table.tBodies[0].rows].sort((a, b) => sign * compare(value(a), value(b)));
    table.tBodies[0].replaceChildren(...rows);
  });
}
