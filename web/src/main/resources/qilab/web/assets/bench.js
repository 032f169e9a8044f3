// The exercise page: its buttons and shortcuts, and the panes that show what came of them.
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { Marks } from "./marks.js";

const bench = document.querySelector(".bench");
const form = document.querySelector(".desk");
const notices = form.querySelector(".notices");
const state = form.querySelector(".state");
const announcement = form.querySelector("#announcement");
const pane = (name) => document.getElementById(`pane-${name}`);

const editor = new Editor(form, () => {
  drafts.edited();
  noteStaleResult();
});
const marks = new Marks(editor);
const drafts = new Drafts(form, editor, {
  state(name) {
    state.textContent = form.dataset[name];
    state.classList.toggle("trouble", name === "stashed" || name === "unsaved");
    state.dataset.state = name;
    if (name === "unsaved") {
      announcement.textContent = state.textContent;
    }
  },
  notice(html) {
    notices.innerHTML = html;
  },
  replaced() {
    marks.clear();
    noteStaleResult();
  },
});

function noteStaleResult() {
  pane("result").querySelector(".stale")?.removeAttribute("hidden");
}

function showPane(name) {
  bench.dataset.pane = name;
  for (const link of bench.querySelectorAll(".panes a")) {
    link.ariaCurrent = link.hash === `#pane-${name}` ? "true" : null;
  }
}

function followHash() {
  const name = location.hash.match(/^#pane-(result|output)$/)?.[1];
  showPane(name ?? "instructions");
}

/** Does one thing at a time, and says so if it fails. */
async function busy(work) {
  if (form.ariaBusy === "true") {
    return;
  }
  form.ariaBusy = "true";
  notices.replaceChildren();
  try {
    await work();
  } catch (failure) {
    const notice = Object.assign(document.createElement("p"), { className: "notice failure", textContent: failure.message });
    notices.replaceChildren(notice);
    notice.scrollIntoView({ block: "nearest" });
    announcement.textContent = "";
  } finally {
    form.ariaBusy = null;
  }
}

/** Runs or checks. The learner may go on typing meanwhile. */
async function judge(route, name, progress) {
  const target = pane(name);
  const sequence = drafts.sequence;
  showPane(name);
  target.ariaBusy = "true";
  target.scrollTop = 0;
  announcement.textContent = progress;
  try {
    const reply = await drafts.submit(route, { input: form.elements.input.value });
    target.innerHTML = reply[name];
  } finally {
    target.ariaBusy = null;
  }
  present(target, sequence);
  awaitResult(sequence);
  if (target.getBoundingClientRect().top > form.getBoundingClientRect().bottom - 2) {
    target.scrollIntoView();
  }
}

/** Marks and announces a pane's report on the code as it was at this save. */
function present(target, sequence) {
  marks.show(target, sequence === drafts.sequence);
  if (sequence !== drafts.sequence) {
    noteStaleResult();
  }
  const parts = target.querySelectorAll(".verdict :is(.score, h2), [data-waiting] h2");
  announcement.textContent = [...parts].map((part) => part.textContent).join(". ");
}

const followed = new WeakSet();

/** Follows a receipt through the queue, more and more slowly, until its report or a newer receipt takes its place. */
async function awaitResult(sequence) {
  const receipt = pane("result").querySelector("[data-waiting]");
  if (!receipt || followed.has(receipt)) {
    return;
  }
  followed.add(receipt);
  for (let pause = 250; receipt.isConnected; pause = Math.min(pause * 1.4, 4000)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const reply = await fetch(`${form.dataset.base}/result`, { headers: { Accept: "application/json" } })
      .then((response) => response.json())
      .catch(() => ({}));
    if (reply.result && receipt.isConnected) {
      const fresh = document.createRange().createContextualFragment(reply.result);
      const place = fresh.querySelector("[data-waiting] .queue");
      if (place) {
        receipt.querySelector(".queue").replaceWith(place);
      } else {
        const same = fresh.querySelector(".stale")?.hidden;
        pane("result").replaceChildren(fresh);
        present(pane("result"), same ? sequence : null);
      }
    }
  }
}

/** Lets the site put other text into the editor, which takes no typing until it has. */
async function replace(route, fields) {
  editor.view.setOption("readOnly", true);
  try {
    await drafts.replace(route, fields);
  } finally {
    editor.view.setOption("readOnly", false);
  }
}

/** One file is saved straight from the editor, so that this works while the site is down. */
function download([{ path, text }]) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const check = () => busy(() => judge("check", "result", form.dataset.checking));
const run = () => busy(() => judge("run", "output", form.dataset.running));

form.addEventListener("submit", (event) => {
  const { name, value, dataset } = event.submitter;
  if (dataset.action === "download" && editor.files().length > 1) {
    return;
  }
  event.preventDefault();
  if (name === "version") {
    busy(() => replace("restore", { version: value })).then(() => event.submitter.isConnected || notices.querySelector("button")?.focus());
  } else {
    ({ check, run, download: () => download(editor.files()), save: () => drafts.save() })[dataset.action]?.();
  }
});
form.addEventListener("formdata", ({ formData }) => {
  for (const { path, text } of editor.files()) {
    formData.append("path", path);
    formData.append("source", text);
  }
});
form.elements.file.addEventListener("change", async ({ target }) => {
  if (target.files.length > 0) {
    await busy(() => replace("upload", { file: target.files[0] }));
    target.value = "";
  }
});
notices.addEventListener("click", ({ target }) => {
  if (target.matches(".dismiss")) {
    notices.replaceChildren();
    editor.view.focus();
  }
});

document.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  const enter = event.key === "Enter" && !event.isComposing && !event.target.closest("a");
  const action = enter ? (command ? check : event.altKey && run) : command && event.key === "s" && (() => drafts.save());
  if (action) {
    event.preventDefault();
    action();
  }
}, true);
if (/^(Mac|iP)/.test(navigator.platform)) {
  form.querySelectorAll("kbd").forEach((key) => (key.textContent = key.textContent.replace("Ctrl+", "⌘ ").replace("Alt+", "⌥ ")));
}

bench.querySelector(".panes").addEventListener("click", ({ target }) => {
  if (target.hash && target.hash !== "#pane-code") {
    showPane(target.hash.replace("#pane-", ""));
  }
});
addEventListener("hashchange", followHash);

// A notice in the address would come back with every reload.
history.replaceState(null, "", form.dataset.base + location.hash);
followHash();
marks.show(pane("result"), pane("result").querySelector(".stale")?.hidden);
awaitResult(drafts.sequence);
drafts.recover();
