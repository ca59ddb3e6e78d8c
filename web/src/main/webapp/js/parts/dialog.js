// A modal question that stays open, and says why, if what it asks for fails.

/** @import {Child} from "../dom.js" */
import { h } from "../dom.js";
import { atEnd, button, failureNotice } from "./layout.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {string} verb
 * @param {() => Promise<unknown>} act
 */
export function ask(title, content, verb, act) {
  const failure = failureNotice();
  const confirm = h("button", { class: "primary" }, verb);
  const buttons = atEnd(
    button("Cancel", () => dialog.close()),
    confirm,
  );
  const form = h(
    "form",
    { class: "stack", onsubmit: submit },
    h("h2", { class: "name" }, title),
    ...content,
    failure.element,
    buttons,
  );
  const dialog = h("dialog", { "aria-label": title }, form);
  dialog.addEventListener("close", () => dialog.remove());

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    confirm.disabled = true;
    await failure.attempt(async () => {
      await act();
      dialog.close();
    });
    confirm.disabled = false;
  }

  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
}
