// The exercise page: its buttons and shortcuts, and what comes of them. No button waits for a Run.
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { FilePanel } from "./files.js";
import { Marks } from "./marks.js";
import { Notices } from "./notices.js";
import { Panes } from "./panes.js";
import { offerReplays } from "./replays.js";
import { Requests } from "./requests.js";
import { Stepper } from "./stepper.js";

const form = document.querySelector(".desk");
const state = form.querySelector(".state");
const announcement = form.querySelector("#announcement");
const button = (action) => form.querySelector(`[data-action=${action}]`);
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Counts changes to the code, so that a report can tell whether it is about the code as it is. */
let changes = 0;
let actions = 0;
let replacing = 0;
let locked = false;
let checking;
let running;
let statusTimer;

const panes = new Panes(document.querySelector(".bench"));
const editor = new Editor(form, () => {
  drafts.edited();
  noteChange();
});
const filePanel = new FilePanel(form, editor);
const marks = new Marks(editor);
const stepper = new Stepper(document.querySelector(".stepper"), editor);
const notices = new Notices(form, () => editor.view.focus());
const requests = new Requests(form, (reason) => {
  locked = Boolean(reason);
  locked ? notices.say("locked", reason, { failure: true }) : notices.remove("locked");
  guardTyping();
}, (place) => {
  const line = form.querySelector(".queued");
  // A screen reader would repeat a sentence that is set again.
  if (line.textContent !== place) {
    line.textContent = place;
  }
});
const drafts = new Drafts(form, editor, requests, {
  state(name) {
    state.textContent = form.dataset[name];
    state.classList.toggle("trouble", name !== "saving" && name !== "saved");
    state.dataset.state = name;
    if (name === "unsaved") {
      announcement.textContent = state.textContent;
    } else if (name === "saved") {
      notices.remove("OUT_OF_DATE");
      notices.remove("tooLarge");
    }
  },
  notice: (html) => notices.show(html),
  say: (message) => notices.say(message, form.dataset[message]),
  replaced() {
    marks.clear();
    noteChange();
  },
});

function noteChange() {
  changes++;
  notices.remove("DOUBTFUL");
  stepper.codeChanged();
  noteStaleResult();
}

function noteStaleResult() {
  panes.get("result").querySelector(".stale")?.removeAttribute("hidden");
}

/** Typing would be lost under text that is on its way, and on a locked page it may be somebody else's. */
function guardTyping() {
  const readOnly = locked || replacing > 0;
  editor.view.setOption("readOnly", readOnly);
  form.elements.input.readOnly = readOnly;
}

/** Does what a button asks and gives the reply, and says so if that fails or is refused. */
async function act(work) {
  actions++;
  form.ariaBusy = "true";
  notices.clear();
  try {
    const reply = await work();
    if (reply?.error) {
      notices.bringIntoView();
    }
    return reply;
  } catch (failure) {
    if (failure.status !== 401) {
      notices.say("failure", failure.message, { failure: true });
    }
    notices.bringIntoView();
  } finally {
    form.ariaBusy = --actions > 0 ? "true" : null;
  }
}

/** Runs or checks. The learner may go on typing meanwhile. */
async function judge(route, name, progress, fields) {
  const target = panes.get(name);
  panes.show(name);
  target.ariaBusy = "true";
  announcement.textContent = progress;
  await drafts.settled();
  const judged = changes;
  const reply = await drafts.submit(route, fields).finally(() => {
    target.ariaBusy = null;
    announcement.textContent = "";
  });
  if (!reply.error) {
    target.innerHTML = reply[name];
    present(target, judged);
    panes.reveal(name);
    awaitResult(judged);
  }
  return reply;
}

/** Marks and announces a pane's report on the code as it was after so many changes. */
function present(target, judged) {
  marks.show(target, judged === changes);
  offerReplays(target, requests, stepper, watch);
  if (judged !== changes && target === panes.get("result")) {
    noteStaleResult();
  }
  const parts = target.querySelectorAll(".verdict :is(.score, h2), [data-waiting] h2");
  announcement.textContent = [...parts].map((part) => part.textContent).join(". ");
}

const followed = new WeakSet();

/** Follows a receipt through the queue, more and more slowly, until its report or a newer receipt takes its place. */
async function awaitResult(judged) {
  const pane = panes.get("result");
  const receipt = pane.querySelector("[data-waiting]");
  if (!receipt || followed.has(receipt)) {
    return;
  }
  followed.add(receipt);
  for (let millis = 250; receipt.isConnected; millis = Math.min(millis * 1.4, 4000)) {
    await pause(millis);
    const reply = await requests.send("result").catch(() => ({}));
    if (reply.result && receipt.isConnected) {
      const fresh = document.createRange().createContextualFragment(reply.result);
      const place = fresh.querySelector("[data-waiting] .queue");
      if (place) {
        receipt.querySelector(".queue").replaceWith(place);
      } else {
        const same = fresh.querySelector(".stale")?.hidden;
        pane.replaceChildren(fresh);
        present(pane, same ? judged : null);
        followStatus();
      }
    }
  }
}

/** Keeps Hand in disabled for as long as the site would refuse it. Only the site's clock counts. */
async function followStatus() {
  if (form.dataset.classroom !== "true") {
    return;
  }
  const reply = await requests.status().catch(() => undefined);
  const obstacle = form.querySelector(".obstacle");
  if (reply && reply.obstacle !== obstacle.textContent) {
    obstacle.textContent = reply.obstacle;
  }
  button("check").disabled = obstacle.textContent !== "";
  clearTimeout(statusTimer);
  statusTimer = setTimeout(followStatus, reply?.holdsMillis ?? 10_000);
}

/** Code that changed during a check is checked next. */
function check(fields) {
  if (button("check").disabled) {
    notices.say("failure", form.querySelector(".obstacle").textContent, { failure: true });
  } else if (checking?.changes === changes && !checking.ended) {
    panes.show("result");
  } else {
    checking = after(checking?.done, () => judge("check", "result", form.dataset.checking, fields).finally(followStatus));
  }
}

function run() {
  launch(() => judge("run", "output", form.dataset.running, { input: form.elements.input.value }));
}

function step() {
  watch(async () => {
    await drafts.settled();
    const reply = await drafts.submit("step", { input: form.elements.input.value });
    if (!reply.error) {
      stepper.show(reply.trace, stepper.words("main"));
    }
    return reply;
  });
}

/** Shows the stepper once `open` has given it a trace. */
function watch(open, { keepFocus } = {}) {
  launch(async () => {
    const waiting = panes.get(document.querySelector(".bench").dataset.pane);
    waiting.ariaBusy = "true";
    announcement.textContent = stepper.words("recording");
    const reply = await open().finally(() => {
      waiting.ariaBusy = null;
      announcement.textContent = "";
    });
    if (!reply?.error) {
      panes.add("steps");
      panes.show("steps");
      stepper.redraw();
      panes.reveal("steps");
      // Whoever has gone on typing meanwhile stays in the editor.
      keepFocus || editor.view.hasFocus() || stepper.focus();
    }
    return reply;
  });
}

/** A new Run or trace takes the place of one that is still going. */
function launch(work) {
  running = after(stop(), async () => {
    button("stop").hidden = false;
    try {
      return await work();
    } finally {
      if (document.activeElement === button("stop")) {
        button("run").focus({ preventScroll: true });
      }
      button("stop").hidden = true;
    }
  });
}

/** It asks until the Run has ended, since the request to stop may overtake the one to run. */
async function stop() {
  for (const job = running; job && !job.ended; ) {
    await requests.send("stop", new FormData()).catch(() => undefined);
    await Promise.race([job.done, pause(500)]);
  }
}

function after(earlier, work) {
  const job = { changes, ended: false };
  job.done = act(() => Promise.resolve(earlier).then(work)).then(() => (job.ended = true));
  return job;
}

/** Lets the site put other text into the editor. */
async function replace(route, fields) {
  replacing++;
  guardTyping();
  const reply = await act(() => drafts.replace(route, fields));
  replacing--;
  guardTyping();
  return reply;
}

/** Saves straight from the editor, so that this works while the site is down. */
function download() {
  for (const { path, text } of editor.files()) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
    Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

form.addEventListener("submit", (event) => {
  const { name, value, dataset, formAction } = event.submitter;
  const siteCanZip = state.dataset.state === "saved" && !locked;
  if (dataset.action === "download" && editor.files().length > 1 && siteCanZip) {
    return;
  }
  event.preventDefault();
  const action = name === "anyway" ? () => check({ anyway: value }) : { check, run, step, stop, download, save: () => drafts.save() }[dataset.action];
  if (action) {
    action();
  } else if (formAction.endsWith("/files#pane-code")) {
    // The panel shows a refusal beside the name that was typed.
    replacing || filePanel.change(value, (fields) => replace("files", fields).finally(() => notices.remove("FILES_UNCHANGED")));
  } else {
    replace(formAction.split("/").at(-1), { [name]: value }).then(() => event.submitter.isConnected || notices.focus());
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
    await replace("upload", { file: target.files[0] });
    target.value = "";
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

addEventListener("focus", followStatus);
document.addEventListener("visibilitychange", () => document.hidden || followStatus());
addEventListener("pagehide", stop);

// A notice in the address would come back with every reload.
history.replaceState(null, "", form.dataset.base + location.hash);
marks.show(panes.get("result"), panes.get("result").querySelector(".stale")?.hidden);
offerReplays(panes.get("result"), requests, stepper, watch);
awaitResult(changes);
followStatus();
drafts.recover();
