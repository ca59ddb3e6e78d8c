// Creates, copies or changes a query. The server checks it with the rules of the query file.

/** @import {Definition, Page} from "../types.js" */
import { href } from "../address.js";
import { call, Problem } from "../api.js";
import { h } from "../dom.js";
import { queryForm } from "../edit/query-form.js";
import { trialPanel } from "../edit/trial.js";
import { failureNotice, heading, panel } from "../parts/layout.js";
import { mayEdit } from "../session.js";

/** @type {Definition} */
const BLANK = { name: "", items: [], when: "", offset: "0", clear: null, forMillis: 0, labels: [] };

/** @type {Page} */
export async function editorPage(parameters, left) {
  if (!mayEdit()) {
    throw new Error("only an operator may edit queries");
  }
  const edited = parameters.get("name");
  const original = edited ?? parameters.get("copy");
  /** @type {Definition} */
  const definition = original === null ? BLANK : await call("GET", "dashboard/query", { name: original });
  const fields = queryForm({ ...definition, name: edited ?? "" }, edited !== null);
  const failure = failureNotice();

  /** @param {string} file */
  async function save(file) {
    if (edited === null && (await exists(file))) {
      throw new Problem("a query of this name exists already", 409, fields.nameLine);
    }
    await call("POST", "apply", {}, file);
    location.hash = href("query", { name: fields.name() });
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    failure.attempt(() => fields.send(save));
  }

  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "primary" }, "Save"),
    h(
      "a",
      { class: "button", href: original === null ? href("queries") : href("query", { name: original }) },
      "Cancel",
    ),
  );
  const form = h("form", { class: "stack padded", onsubmit: submit }, ...fields.elements, failure.element, buttons);
  return [
    heading(edited === null ? "New query" : `Edit ${edited}`),
    h("div", { class: "split" }, panel("Definition", null, form), trialPanel(fields, left)),
  ];
}

/** @param {string} file */
async function exists(file) {
  /** @type {{subject: string, action: string}[]} */
  const differences = await call("POST", "apply", { dryRun: "true" }, file);
  return differences.some(({ subject, action }) => subject === "query" && action !== "created");
}
