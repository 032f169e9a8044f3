// The marking view's keys and pointers. They only fill in and send its forms, which also work without this script.
const code = document.querySelector("#code");
const lines = [...code.querySelectorAll("[data-number]")];
const points = document.querySelector("#points");
const items = [...points.querySelectorAll(".item input")];
const comment = document.querySelector("#new-comment");
const written = [...document.querySelectorAll("#written button")];
const keys = document.querySelector("#keys");
const enabled = keys.querySelector("input");
const FIELDS = "input:not([type=checkbox]), textarea, select";
let chosen;
// A second key must not send a form again, or leave, while the first is on its way.
let sending = false;

const isUnsaved = (form) => !form.querySelector(".unsaved").hidden;

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function toggle(item) {
  fill(item, item.value === item.max ? "0" : item.max);
}

function choose(line) {
  chosen?.classList.remove("chosen");
  chosen = line ?? undefined;
  chosen?.classList.add("chosen");
  chosen?.scrollIntoView({ block: "nearest" });
}

function chooseTyped() {
  choose(document.getElementById(`line-${comment.elements.file.value}-${comment.elements.line.value}`));
}

function commentOn(line) {
  const [, file, number] = line.id.split("-");
  comment.elements.file.value = file;
  fill(comment.elements.line, number);
  comment.elements.text.focus();
}

/** Offers the earlier comments that have every word typed so far. */
function narrow() {
  const words = comment.elements.text.value.toLowerCase().split(/\s+/);
  written.forEach((one) => (one.hidden = !words.every((word) => one.textContent.toLowerCase().includes(word))));
}

/** Points are saved on the way. Words that are not saved yet come first, since they would be left behind. */
function leave(link) {
  const words = [...document.querySelectorAll("main form:not(#points)")]
    .filter((form) => isUnsaved(form) && (form !== comment || comment.elements.text.value.trim()))
    .map((form) => form.querySelector("textarea"));
  if (words.length > 0) {
    words[0].focus();
  } else if (isUnsaved(points) && document.querySelector("main .fault")) {
    // After a refusal, a key that was pressed in passing must not replace a colleague's marks.
    points.querySelector(".onward button").focus();
  } else if (isUnsaved(points)) {
    const go = Object.assign(document.createElement("button"), { name: "go", value: link.dataset.go, hidden: true });
    points.append(go);
    points.requestSubmit(go);
  } else {
    location.assign(link.href);
  }
}

function moveLine(step) {
  const at = chosen ? lines.indexOf(chosen) + step : 0;
  choose(lines[Math.min(Math.max(at, 0), lines.length - 1)]);
}

/** Returns what a key does outside a field, if anything. */
function command(event) {
  const key = event.key.toLowerCase();
  const link = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  const typed = event.shiftKey && items[event.code.replace("Digit", "") - 1];
  if (link) {
    return () => leave(link);
  } else if (/^[1-9]$/.test(key) && items[key - 1]) {
    return () => toggle(items[key - 1]);
  } else if (typed) {
    return () => (typed.focus(), typed.select());
  }
  return {
    s: () => points.requestSubmit(),
    f: () => items.filter((item) => item.value === "").forEach(toggle),
    c: lines.length > 0 && (() => commentOn(chosen ?? lines[0])),
    r: () => points.elements.remark.focus(),
    "?": () => (keys.open = !keys.open),
  }[key];
}

/** Returns what a key that types nothing does where the focus is, if anything. */
function movement({ key, target, ctrlKey, metaKey }) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const offered = [comment?.elements.text, ...written.filter((one) => !one.hidden)];
  const inText = target === offered[0] && target.selectionStart < target.value.length;
  if (key === "Enter" && (ctrlKey || metaKey) && target.form) {
    return () => target.form.requestSubmit();
  } else if (key === "Escape" && target.form) {
    return () => code.focus();
  } else if (step && (target === code || target === document.body)) {
    return () => moveLine(step);
  } else if (step && offered.includes(target) && !inText) {
    const next = offered[offered.indexOf(target) + step];
    return next && (() => next.focus());
  }
}

addEventListener("keydown", (event) => {
  // An input method's keys are its own. Safari ends the composition before the last of them, which has the code 229.
  if (event.isComposing || event.keyCode === 229 || sending) {
    return;
  }
  const single = enabled.checked && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches(FIELDS));
  const action = movement(event) || (single && command(event));
  if (action) {
    event.preventDefault();
    action();
  }
});
addEventListener("submit", () => {
  sending = true;
  setTimeout(() => (sending = false), 5000);
});

enabled.checked = localStorage.getItem("marking keys") !== "off";
enabled.addEventListener("change", () => localStorage.setItem("marking keys", enabled.checked ? "on" : "off"));
items.forEach((item) => item.parentElement.querySelector("button").addEventListener("click", () => toggle(item)));
code.querySelectorAll("details:has(.unsaved:not([hidden]))").forEach((editor) => (editor.open = true));
for (const link of document.querySelectorAll("[data-key]")) {
  link.addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      leave(link);
    }
  });
}

if (comment) {
  lines.forEach((line) => line.addEventListener("click", () => getSelection().isCollapsed && commentOn(line)));
  written.forEach((one) => one.addEventListener("click", () => {
    fill(comment.elements.text, one.textContent);
    comment.elements.text.focus();
  }));
  for (const place of document.querySelectorAll("#report .place[data-line]")) {
    const file = [...comment.elements.file.options].findIndex((one) => `/${one.text}`.endsWith(`/${place.dataset.file}`));
    place.addEventListener("click", () => choose(document.getElementById(`line-${Math.max(file, 0)}-${place.dataset.line}`)));
  }
  comment.addEventListener("input", () => (narrow(), chooseTyped()));
  narrow();
  chooseTyped();
  choose(chosen ?? lines.find((line) => `#${line.id}` === location.hash));
}
