// The page on which a learner plays with their draft. The site keeps nothing, so the game is in localStorage.
import { draftPrefix } from "./drafts.js";
import { make } from "./elements.js";
import { MovePicker, sameCells, startsWith } from "./picker.js";
import { Requests } from "./requests.js";
import { Stepper } from "./stepper.js";

const OPPONENT_PAUSE = 400;
const RETRIES = 20;

const page = document.querySelector(".play");
const form = page.querySelector("form");
const part = (name) => page.querySelector(`.game [data-part=${name}]`);
const button = (name) => page.querySelector(`[data-do=${name}]`);
const words = (name, ...values) => page.dataset[name].replace(/\{(\d)}/g, (_, index) => values[index]);
const read = (text) => text[document.documentElement.lang] ?? text.en;
const requests = new Requests(form, () => {}, (place) => (part("news").textContent = place));
const stepper = new Stepper(page.querySelector(".stepper"));
const picker = new MovePicker(part("board"), words, { move: makeMove, change: showRemarks });
const storageKey = `game of ${draftPrefix(form)}`;

/** Each has a sealed `position`, its `player`, and the `request`, `name`, `cells` and `notes` of the move or deal that led to it. */
let plies = [];
/** The last reply. Each of its remarks knows the `request` that gave it, and its `index` there. */
let scene;
let queue = Promise.resolve();
let waiting = 0;
let opponent;
/** The ply whose notes the learner has asked for. */
let explained;

/** Requests go one at a time, each from where the last one left the game. */
function inTurn(work) {
  waiting++;
  page.ariaBusy = "true";
  queue = queue.then(work).catch((failure) => {
    part("trouble").textContent = failure.message;
    scene ? picker.show(scene, plies.at(-1)?.cells ?? [], true) : (part("standing").textContent = words("noGame"));
  }).finally(() => (page.ariaBusy = --waiting > 0 ? "true" : null));
}

async function send(route, request) {
  const fields = new FormData();
  Object.entries(request).forEach((field) => fields.set(...field));
  for (let tries = 0; ; tries++) {
    try {
      const reply = await requests.send(`play/${route}`, fields);
      part("trouble").textContent = "";
      return reply;
    } catch (failure) {
      if (failure.status !== 429 || tries === RETRIES) {
        throw failure;
      }
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}

/** False if the code is still the `known` one. */
async function ask(request, known = "") {
  const reply = await send("turn", { ...request, known });
  if (!reply.unchanged) {
    part("news").textContent = scene && scene.code !== reply.code ? words("newCode") : "";
    scene = { ...reply, request, remarks: reply.remarks.map((remark, index) => ({ ...remark, request, index, version: reply.code })) };
  }
  return !reply.unchanged;
}

/** Adds the position that has been reached, with what was said about getting there. */
function arrive(ply) {
  const notes = [...(ply.notes ?? []), ...scene.remarks.filter(({ earlier }) => earlier)];
  plies.push({ ...ply, notes, request: scene.request, position: scene.position, player: scene.player });
  scene.remarks = scene.remarks.filter(({ earlier }) => !earlier);
}

async function start(known) {
  if (await ask({ seed: Math.floor(Math.random() * 1e9) }, known)) {
    plies = [];
    scene.position && arrive({ cells: [] });
    show();
  }
}

async function look(known) {
  if (plies.length === 0) {
    await start(known);
  } else if (await ask({ position: plies.at(-1).position }, known)) {
    show();
  }
}

function makeMove({ id, cells }) {
  const from = scene;
  picker.lock();
  inTurn(async () => {
    if (scene === from) {
      await ask({ position: from.position, move: id });
      if (scene.played !== undefined) {
        arrive({ name: scene.played, cells, notes: from.remarks.filter((remark) => sameCells(remark.cells, cells)) });
      }
      show({ stalled: scene.played === undefined });
    }
  });
}

async function undo() {
  let kept = plies.length - 1;
  while (kept > 1 && isOpponent(plies[kept - 1].player)) {
    kept--;
  }
  if (kept > 0) {
    await ask({ position: plies[kept - 1].position });
    plies = plies.slice(0, kept);
    show();
  }
}

function isOpponent(player) {
  return part("side").value !== "" && Number(part("side").value) !== player;
}

/** It takes a piece where it can, and otherwise plays any move that is offered. */
function opponentsMove() {
  const captures = scene.moves.filter(({ cells }) => cells.length > 1 && scene.board.pieces[scene.cells[cells.at(-1)]]?.look !== "empty");
  const choices = captures.length > 0 ? captures : scene.moves;
  return choices[Math.floor(Math.random() * choices.length)];
}

/** After a move that has `stalled`, the opponent does not try again, and the learner may move for it. */
function show({ stalled } = {}) {
  const automatic = isOpponent(scene.player) && scene.moves.length > 0 && !stalled;
  const stuck = !scene.over && scene.moves.length === 0 && scene.remarks.every(({ kind }) => kind === "dispute");
  explained = undefined;
  picker.show(scene, plies.at(-1)?.cells ?? [], !automatic);
  part("played").textContent = scene.played ? words("played", read(scene.played)) : "";
  part("standing").textContent = scene.position ? `${scene.standing} ${stuck ? words("stuck") : ""}` : words("noGame");
  part("standing").parentElement.classList.toggle("over", scene.over);
  button("undo").ariaDisabled = plies.length < 2;
  showMoves();
  showRemarks({});
  clearTimeout(opponent);
  if (automatic) {
    opponent = setTimeout(() => makeMove(opponentsMove()), OPPONENT_PAUSE);
  }
  try {
    localStorage.setItem(storageKey, JSON.stringify({ plies, side: part("side").value }));
  } catch {
    // With no room, the game lasts as long as the page.
  }
}

function showMoves() {
  part("moves").replaceChildren(...plies.slice(1).map((ply, at) => {
    const why = ply.notes.length > 0 && Object.assign(make("button", "why", "!"), { type: "button", ariaLabel: `! ${words("why")}` });
    why && why.addEventListener("click", () => {
      explained = at + 1;
      showRemarks({});
    });
    return make("li", "", read(ply.name), why);
  }));
  part("moves").scrollTop = part("moves").scrollHeight;
}

/** What was said about the last round of moves comes first, and then what concerns the piece in hand. */
function showRemarks({ stuck }) {
  const round = part("side").value === "" ? 1 : part("side").length - 1;
  const past = plies.flatMap((ply, at) => (at >= plies.length - round || at === explained
    ? ply.notes.map((note) => ({ ...note, when: at === 0 ? words("atDeal") : words("atMove", at, read(ply.name)) }))
    : []));
  const rank = ({ kind, cells }) => (kind !== "dispute" || cells.length === 0 ? 0 : startsWith(cells, picker.picked) ? 1 : 2);
  const cards = [...past, ...scene.remarks.toSorted((one, other) => rank(one) - rank(other))].map(card);
  const rest = cards.splice(past.length + 1);
  part("remarks").replaceChildren(
    ...(stuck && !scene.over ? [make("p", "aside", words("noMove"))] : []),
    ...cards,
    ...(rest.length > 0 ? [make("details", "", make("summary", "", words("more", rest.length)), ...rest)] : []));
  button("finish").hidden = !picker.complete();
}

function card(remark) {
  const { kind, when, message, hint, file, line, code, request, index, version } = remark;
  const step = kind !== "refused" && version === scene.code && make("button", "button", words("step"));
  step && step.addEventListener("click", () => stepThrough({ ...request, remark: index }, when ?? words("position")));
  return make("div", `said ${kind}`,
    make("strong", "", when ?? words(kind)),
    make("p", "", read(message)),
    file && make("p", "where", [file, line && stepper.words("line", line)].filter(Boolean).join(", "), code && kind !== "dispute" && make("code", "", code)),
    hint && make("p", "aside", read(hint)),
    step);
}

function stepThrough(request, title, call = "") {
  inTurn(async () => {
    const { trace } = await send("trace", { ...request, call });
    if (trace.steps.length + trace.problems.length === 0 && request.position && !("remark" in request)) {
      // Only the deal is the learner's.
      stepThrough(plies[0].request, words("atDeal"));
      return;
    }
    stepper.show(trace, title, (other) => stepThrough(request, title, other));
    if (call === "") {
      page.querySelector(".stepper").scrollIntoView();
      stepper.focus();
    }
  });
}

function stopOpponent(work) {
  clearTimeout(opponent);
  inTurn(work);
}

function followDraft() {
  inTurn(() => look(scene?.code));
}

button("undo").addEventListener("click", () => plies.length > 1 && stopOpponent(undo));
button("restart").addEventListener("click", () => stopOpponent(() => start()));
button("step").addEventListener("click", () => scene && stepThrough(plies.at(-1)?.request ?? scene.request, words("position")));
button("finish").addEventListener("click", () => {
  makeMove(picker.complete());
  picker.focus();
});
part("side").addEventListener("change", () => stopOpponent(() => scene && show()));
new BroadcastChannel(draftPrefix(form)).onmessage = followDraft;
addEventListener("focus", followDraft);
addEventListener("pageshow", (event) => event.persisted && followDraft());

try {
  const stored = JSON.parse(localStorage.getItem(storageKey));
  plies = stored?.plies ?? [];
  part("side").value = stored?.side ?? "";
} catch {
  // A browser that keeps nothing starts a new game.
}
inTurn(() => look());
