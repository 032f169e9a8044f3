// Ties a report to the editor: each place that it names in one of the editor's files marks its line, and becomes a button that goes there.

const A_TEST = /^import (static )?org\.junit\./m;
const FAULT = { sign: "!", markClass: "mark", lineClass: "marked-line" };
const HABIT = { sign: "~", markClass: "mark habit-mark", lineClass: "habit-line" };

export class Marks {
  #editor;
  #erasers = [];

  constructor(editor) {
    this.#editor = editor;
  }

  clear() {
    this.#erasers.splice(0).forEach((erase) => erase());
  }

  /** `current` says whether the report is about the code as it is now; old line numbers mark nothing. */
  show(report, current) {
    this.clear();
    const marked = new Set();
    const habits = new Map();
    for (const place of report.querySelectorAll("span.place[data-line]")) {
      const source = this.#editor.find(place.dataset.file);
      const number = Number(place.dataset.line) - 1;
      // The grader runs its own tests, so a line of theirs says nothing about the student's copy.
      if (!source || (place.closest(".trace") && A_TEST.test(source.getValue())) || number < 0 || number >= source.lineCount()) {
        continue;
      }
      const line = source.getLineHandle(number);
      const finding = place.closest(".problem, .check");
      const isCaller = place.closest(".trace li")?.previousElementSibling;
      if (place.closest(".habit")) {
        const words = [place.closest(".habit").querySelector(".rule"), place.parentElement.querySelector(".detail")];
        const earlier = habits.get(line)?.messages ?? [];
        habits.set(line, { source, messages: [...earlier, words.flatMap((part) => part?.textContent ?? []).join(" ")] });
      } else if (current && !isCaller && !finding.matches(".passed") && !marked.has(line)) {
        marked.add(line);
        this.#mark(source, line, finding.querySelector(".message")?.textContent ?? "", finding.matches(".problem"), FAULT);
      }
      place.replaceWith(this.#button(place, source, line, number));
    }
    for (const [line, { source, messages }] of habits) {
      if (current && !marked.has(line)) {
        this.#mark(source, line, messages.join("\n"), false, HABIT);
      }
    }
  }

  /** The mark goes when its line is edited. An error is spelt out under the line; anything else waits for a hover or a tap. */
  #mark(source, line, message, spelt, { sign, markClass, lineClass }) {
    const spell = () => source.addLineWidget(line, element("div", { className: `remark ${lineClass}`, textContent: message }));
    let remark = spelt && spell();
    const mark = element("div", { className: markClass, textContent: sign, title: message });
    mark.addEventListener("click", () => {
      remark = remark ? remark.clear() : spell();
    });
    source.addLineClass(line, "background", lineClass);
    source.setGutterMarker(line, "marks", mark);
    const erase = () => {
      CodeMirror.off(line, "change", erase);
      if (source.getLineNumber(line) !== null) {
        source.removeLineClass(line, "background", lineClass);
        source.setGutterMarker(line, "marks", null);
        remark && remark.clear();
      }
    };
    CodeMirror.on(line, "change", erase);
    this.#erasers.push(erase);
  }

  #button(place, source, line, number) {
    const button = element("button", { type: "button", className: "place", textContent: place.textContent });
    button.addEventListener("click", () => {
      const { view } = this.#editor;
      const now = Math.min(source.getLineNumber(line) ?? number, source.lastLine());
      this.#editor.open(source);
      view.getWrapperElement().scrollIntoView({ block: "nearest" });
      view.setCursor(now, source.getLine(now).match(/^\s*/)[0].length);
      view.scrollIntoView(null, 120);
      view.focus();
    });
    return button;
  }
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
