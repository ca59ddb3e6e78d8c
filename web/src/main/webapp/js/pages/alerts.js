// The history of alerts.

/** @import {Page} from "../types.js" */
import { remember } from "../address.js";
import { h } from "../dom.js";
import { capitalised } from "../format.js";
import { watch } from "../live.js";
import { alertHistory } from "../parts/alert-history.js";
import { atEnd, heading } from "../parts/layout.js";

const STATES = ["firing", "resolved", "stale", "recovered"];
const PER_PAGE = 50;

/** @type {Page} */
export function alertsPage(parameters) {
  const options = STATES.map((state) =>
    h("option", { value: state, selected: state === parameters.get("state") }, capitalised(state)),
  );
  const choice = h("select", { "aria-label": "State" }, h("option", { value: "" }, "All states"), ...options);
  const filter = () => ({ state: choice.value || null });
  const history = alertHistory(filter(), PER_PAGE, true);
  choice.addEventListener("change", () => {
    remember(filter());
    history.narrow(filter());
  });
  watch("pulse", {}, history.follow);
  return [heading("Alerts", atEnd(choice)), h("section", { class: "panel", "aria-label": "Alerts" }, history.element)];
}
