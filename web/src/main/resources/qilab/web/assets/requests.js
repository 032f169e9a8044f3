// Talks to the routes of one exercise, for the account that the page was made for. The browser's cookie may be
// somebody else's by now, so every request names that account, and the site answers 401 unless the two agree.

export class Requests {
  #form;
  #locked;
  #queued;

  /**
   * `locked` hears why the page's owner is not signed in, and hears nothing once they are. `queued` hears a run's place
   * in the queue as a sentence, which is empty once it has started.
   */
  constructor(form, locked, queued) {
    this.#form = form;
    this.#locked = locked;
    this.#queued = queued;
  }

  /** Gives the reply, with its `status`. Fails with a sentence for the learner, unless the reply has a notice. */
  async send(route, body) {
    let reply = await this.#once(route, body);
    if (reply.status === 403 && body && body.get("csrf") !== (await this.status()).csrf) {
      reply = await this.#once(route, body);
    }
    if (reply.run) {
      reply = await this.#follow(reply);
    }
    if (reply.error && !reply.notice) {
      throw Object.assign(new Error(reply.error), { status: reply.status });
    }
    return reply;
  }

  /** What may have changed under the page. The form takes up its owner's newest token. */
  async status() {
    const reply = await this.send("status");
    this.#form.elements.csrf.value = reply.csrf;
    return reply;
  }

  /**
   * Asks after a run or trace until it has ended. The site holds each request for a moment, so only one that did not
   * reach it needs a pause. A run that the page gives up is stopped, since it would keep the student's next one out.
   */
  async #follow(reply) {
    for (let misses = 0; reply.run; ) {
      this.#queued(reply.place > 0 ? this.#form.dataset.queued.replace("{0}", reply.place) : "");
      const next = await this.#once("running", undefined, { run: reply.run });
      if (![undefined, 502, 503, 504].includes(next.status)) {
        [reply, misses] = [next, 0];
      } else if (++misses < 15) {
        await new Promise((resume) => setTimeout(resume, 1000));
      } else {
        await this.#once("stop", new FormData());
        reply = next;
      }
    }
    this.#queued("");
    return reply;
  }

  /** A short save or a stop outlives the page, for which browsers allow 64 KiB. */
  async #once(route, body, more) {
    const { account, base, offline, tooLarge } = this.#form.dataset;
    body?.set("csrf", this.#form.elements.csrf.value);
    const keepalive = ["draft", "stop"].includes(route) && body && [...body.values()].join("").length < 15_000;
    const headers = { Accept: "application/json", "Qilab-Account": account, Prefer: "respond-async" };
    const query = new URLSearchParams({ lang: document.documentElement.lang, ...more });
    const response = await fetch(`${base}/${route}?${query}`, { method: body ? "POST" : "GET", body, keepalive, headers })
      .catch(() => undefined);
    const reply = (await response?.json().catch(() => undefined)) ?? { error: offline };
    if (response?.status === 401) {
      this.#locked(reply.error);
    } else if (response?.ok) {
      this.#locked();
    } else if (response?.status === 413 && !body.has("file")) {
      reply.error = tooLarge;
    }
    return { ...reply, status: response?.status };
  }
}
