// Keeps what is typed. Each edit goes into the browser's storage at once and to the site a moment later, and it
// leaves that storage only when the site has it. The site decides between tabs, and backs up the text that loses.

const PAUSE_MILLIS = 400;
const RETRY_MILLIS = 2000;

export class Drafts {
  #form;
  #editor;
  #listener;
  #prefix;
  #tabs;
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  #sequence = 0;
  #delivered = 0;
  #requests = 0;
  #stashed = true;
  #timer;
  #turns = Promise.resolve();

  /** The listener hears `state(name)`, `notice(html)`, and `replaced()` when the site changed the editor's text. */
  constructor(form, editor, listener) {
    this.#form = form;
    this.#editor = editor;
    this.#listener = listener;
    this.#prefix = `qilab ${form.dataset.account} ${form.dataset.base} `;
    this.#tabs = new BroadcastChannel(this.#prefix);
    this.#tabs.onmessage = () => this.#follow();
    addEventListener("focus", () => this.#follow());
    addEventListener("pageshow", (event) => event.persisted && this.#follow());
    addEventListener("beforeunload", (event) => this.#dirty && !this.#stashed && event.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
  }

  get sequence() {
    return this.#sequence;
  }

  get #dirty() {
    return this.#delivered < this.#sequence;
  }

  edited() {
    this.#sequence++;
    this.#stashed = attempt(() => localStorage.setItem(this.#prefix + this.#writer, JSON.stringify(this.#snapshot())));
    this.#listener.state("saving");
    this.#timer ??= setTimeout(() => this.save(), PAUSE_MILLIS);
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#inTurn(() => this.#dirty && this.#post("draft", {})).catch(() => {
      this.#listener.state(this.#stashed ? "stashed" : "unsaved");
      this.#timer ??= setTimeout(() => this.save(), RETRY_MILLIS);
    });
  }

  /** For a route that puts other text into the editor. No save may cross it on the way, or it would undo it. */
  replace(route, more) {
    return this.#inTurn(() => this.#post(route, more));
  }

  /** For a route that runs the code, which can take long. Saving goes on meanwhile. */
  async submit(route, more) {
    await this.#turns;
    return this.#post(route, more);
  }

  #inTurn(work) {
    const result = this.#turns.then(work);
    this.#turns = result.catch(() => undefined);
    return result;
  }

  /** Posts the files and more fields to one of the exercise's routes, each of which saves them. Gives the reply. */
  async #post(route, more) {
    const snapshot = this.#snapshot();
    this.#requests++;
    const reply = await this.#request(route, this.#fields(snapshot, more));
    this.#delivered = Math.max(this.#delivered, snapshot.sequence);
    if (snapshot.sequence === this.#sequence) {
      attempt(() => localStorage.removeItem(this.#prefix + this.#writer));
      this.#adopt(reply);
    }
    if (reply.notice) {
      this.#listener.notice(reply.notice);
    }
    this.#tabs.postMessage("saved");
    return reply;
  }

  /** Hands over whatever earlier pages left in the browser's storage, oldest first. */
  async recover() {
    const left = [];
    attempt(() => Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix))
      .forEach((key) => attempt(() => left.push({ key, stored: localStorage[key], ...JSON.parse(localStorage[key]) }))));
    for (const snapshot of left.sort((a, b) => a.at - b.at)) {
      const reply = await this.#request("recover", this.#fields(snapshot, {})).catch(() => undefined);
      if (reply && localStorage[snapshot.key] === snapshot.stored) {
        localStorage.removeItem(snapshot.key);
      }
      if (reply?.notice) {
        this.#listener.notice(reply.notice);
      }
    }
    await this.#follow();
  }

  /** Shows what another tab has saved, unless this one has news of its own. */
  async #follow() {
    const before = this.#sequence + this.#requests;
    const reply = !this.#dirty && (await this.#request("draft").catch(() => undefined));
    if (reply && before === this.#sequence + this.#requests) {
      this.#adopt(reply);
    }
  }

  #adopt(reply) {
    this.#requests++;
    this.#form.elements.base.value = reply.fingerprint;
    if (this.#editor.show(reply.files)) {
      this.#listener.replaced();
    }
    this.#listener.state("saved");
  }

  #snapshot() {
    const base = this.#form.elements.base.value;
    return { files: this.#editor.files(), base, writer: this.#writer, sequence: this.#sequence, at: Date.now() };
  }

  #fields({ files, base, writer, sequence }, more) {
    const fields = new FormData();
    Object.entries({ csrf: this.#form.elements.csrf.value, base, writer, sequence, ...more })
      .forEach(([name, value]) => fields.append(name, value));
    for (const { path, text } of files) {
      fields.append("path", path);
      fields.append("source", text);
    }
    return fields;
  }

  /** Fails with a sentence for the learner. A short save outlives the page, for which browsers allow 64 KiB. */
  async #request(route, body) {
    const keepalive = route === "draft" && body?.getAll("source").join("").length < 15_000;
    const options = { method: body ? "POST" : "GET", body, keepalive, headers: { Accept: "application/json" } };
    const reply = await fetch(`${this.#form.dataset.base}/${route}?lang=${document.documentElement.lang}`, options)
      .then((response) => response.json())
      .catch(() => ({ error: this.#form.dataset.offline }));
    if (reply.error) {
      throw new Error(reply.error);
    }
    return reply;
  }
}

/** Storage may be full or switched off. */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
