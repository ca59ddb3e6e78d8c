// One source, with its items' windows.

/** @import {Frame, ItemRow, Page, Slice, SourceRow} from "../types.js" */
import { h, show } from "../dom.js";
import { ago } from "../format.js";
import { watch } from "../live.js";
import { itemTable } from "../parts/item-table.js";
import { heading, panel, tags, tile } from "../parts/layout.js";
import { liveness, modeOf, trafficTiles } from "../parts/traffic.js";

/** @typedef {{source: SourceRow, items: Slice<ItemRow>} | {source?: undefined}} Detail */

/** @type {Page} */
export function sourcePage(parameters) {
  const name = parameters.get("name") ?? "";
  const [state, summary] = [tags(), h("div", { class: "tiles wide" })];
  const trouble = h("p", { class: "notice", hidden: true });
  const items = itemTable(false, follow);
  const itemsPanel = panel("Items", null, items.element);

  /** @param {number} page */
  function follow(page) {
    watch("source", { name, page }, (/** @type {Frame<Detail>} */ { body, asOfMillis }) => {
      const failure = body.source?.status.pollFailure;
      show(trouble, body.source ? failure && `Its last poll failed: ${failure}` : "There is no such source.");
      trouble.hidden = !trouble.hasChildNodes();
      [state, summary, itemsPanel].forEach((part) => (part.hidden = !body.source));
      if (body.source) {
        const { status } = body.source;
        show(state, liveness(status));
        show(summary, tile("Last heard", ago(status.lastHeard, asOfMillis), modeOf(status)), ...trafficTiles(status));
        items.fill(body.items, asOfMillis);
      }
    });
  }

  follow(1);
  return [heading(name, state), trouble, summary, itemsPanel];
}
