// Tries the query being edited on uploaded traces. Nothing is stored or announced.

/** @import {Field} from "./field.js" */
/** @import {QueryForm} from "./query-form.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { failureNotice, panel } from "../parts/layout.js";
import { field } from "./field.js";
import { trialResult } from "./trial-result.js";

/** The server's limit on a request is a little higher. */
const MOST_BYTES = 16_000_000;
const AUTOMATIC = "from the file";

/**
 * @param {QueryForm} query
 * @param {AbortSignal} left
 */
export function trialPanel(query, left) {
  const files = filePicker();
  const hints = hintFields();
  const failure = failureNotice();
  const result = trialResult(left);
  const run = h("button", {}, "Try it");

  /** @param {string} file */
  async function upload(file) {
    const chosen = files.chosen();
    const options = {
      query: file,
      traces: chosen.map(({ file: { name }, item }) => ({ name, item: item.text() || null })),
      ...hints.given(),
    };
    const body = new FormData();
    body.append("options", new Blob([JSON.stringify(options)]));
    chosen.forEach((trace) => body.append("trace", trace.file, "trace"));
    result.fill(await call("POST", "dashboard/trial", {}, body));
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (run.ariaDisabled !== "true") {
      Object.assign(run, { ariaDisabled: "true", textContent: "Trying…" });
      result.element.hidden = true;
      await failure.attempt(() => query.send(upload, "trial"));
      Object.assign(run, { ariaDisabled: null, textContent: "Try it" });
      hints.element.open ||= !failure.element.hidden && /--\w/.test(failure.element.textContent ?? "");
    }
  }

  const form = h(
    "form",
    { class: "stack padded", onsubmit: submit },
    files.element,
    hints.element,
    failure.element,
    h("div", {}, run),
  );
  return h("div", { class: "stack" }, panel("Try it on a trace", null, form), result.element);
}

function filePicker() {
  const picker = field("Traces", "", {
    hint: "CSV files, gzipped or not: up to 16 MB together, and 64 MB unpacked. Nothing is saved or announced.",
    attributes: { type: "file", multiple: true },
  });
  const list = h("div", { class: "fields", hidden: true });
  /** @type {{file: File, item: Field}[]} */
  let traces = [];
  picker.input.addEventListener("change", () => {
    const manner = { attributes: { placeholder: "if it holds only one" } };
    const picked = Array.from(/** @type {HTMLInputElement} */ (picker.input).files ?? []);
    traces = picked.map((file) => ({ file, item: field(`Item in ${file.name}`, "", manner) }));
    list.replaceChildren(...traces.map(({ item }) => item.element));
    list.hidden = traces.length === 0;
  });

  function chosen() {
    if (traces.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_BYTES) {
      throw new Error("the traces are larger than 16 MB; gzip them, or use 'kakt backtest', which has no limit");
    }
    return traces;
  }

  return { element: h("div", { class: "stack" }, picker.element, list), chosen };
}

/** The options of the command line, under the names by which the reader's messages ask for them. */
function hintFields() {
  /**
   * @param {string} label
   * @param {string[]} values
   */
  const choice = (label, values) =>
    field(label, "", {
      choices: [["", AUTOMATIC], ...values.map((value) => /** @type {[string, string]} */ ([value, value]))],
    });
  const typed = (/** @type {string} */ label, /** @type {string} */ placeholder) =>
    field(label, "", { attributes: { placeholder } });
  const fields = {
    dates: choice("Date order (--dates)", ["dmy", "mdy", "ymd"]),
    decimal: choice("Mark (--decimal)", ["point", "comma"]),
    timeUnit: choice("Unit (--time-unit)", ["s", "ms", "us", "ns", "days"]),
    zone: typed("Time zone (--zone)", "UTC"),
    columns: typed("Headings (--columns)", "time,item,value"),
    value: typed("Column (--value)", AUTOMATIC),
  };
  const grid = h("div", { class: "fields" }, ...Object.values(fields).map(({ element }) => element));
  return {
    element: h("details", {}, h("summary", {}, "How to read them"), grid),
    given: () => Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, part.text().trim() || null])),
  };
}
