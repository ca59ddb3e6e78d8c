// The hubs, the routes between them, and how their links are doing.

/** @import {Page} from "../types.js" */
/** @import {Hub, Link} from "../parts/hub-map.js" */
import { call } from "../api.js";
import { h, show } from "../dom.js";
import { count, duration, firstOf } from "../format.js";
import { hubMap } from "../parts/hub-map.js";
import { badge, failureNotice, heading, panel } from "../parts/layout.js";
import { keepFresh } from "../parts/refresh.js";
import { table } from "../parts/table.js";

/** @typedef {{name: string, stops: string[], everyMillis: number}} Route */

const MOST_NAMES = 8;

/** @type {Page} */
export function hubsPage(_, left) {
  const failure = failureNotice();
  const map = h("section", { class: "panel", "aria-label": "Map" }, h("p", { class: "empty" }, "Loading…"));
  const [hubs, routes, links] = [hubTable(), routeTable(), linkTable()];
  const lists = h(
    "div",
    { class: "stack", hidden: true },
    h("div", { class: "split" }, panel("Hubs", null, hubs.element), panel("Routes", null, routes.element)),
    panel("Links", null, links.element),
  );

  async function load() {
    /** @type {{hubs: Hub[], routes: Route[], links: Link[]}} */
    const network = await call("GET", "hubs");
    const alone = h(
      "p",
      { class: "empty" },
      "This server stands alone. Declare ",
      h("code", {}, "hubs"),
      " in a query file to spread items over several.",
    );
    lists.hidden = network.hubs.length === 0;
    show(map, lists.hidden ? alone : hubMap(network.hubs, network.links));
    hubs.fill(network.hubs);
    routes.fill(network.routes, "No routes.");
    links.fill(network.links, "No links.");
  }

  keepFresh(() => failure.attempt(load), left);
  return [heading("Hubs"), failure.element, map, lists];
}

/** @param {string} text */
function named(text) {
  return h("span", { class: "name" }, text);
}

function hubTable() {
  return table(
    [
      { title: "Hub", style: "lead", cell: ({ name }) => named(name) },
      { title: "Runs", style: "tight", cell: ({ here }) => (here ? "in this server" : "elsewhere") },
      { title: "Items", cell: ({ items }) => named(firstOf(items, MOST_NAMES)) },
    ],
    (/** @type {Hub} */ hub) => hub.name,
  );
}

function routeTable() {
  return table(
    [
      { title: "Route", style: "lead", cell: ({ name }) => named(name) },
      { title: "Stops", cell: ({ stops }) => named(stops.join(" → ")) },
      {
        title: "Departures",
        style: "tight",
        cell: ({ everyMillis }) => (everyMillis ? `every ${duration(everyMillis)}` : "adaptive"),
      },
    ],
    (/** @type {Route} */ route) => route.name,
  );
}

function linkTable() {
  const figure = (/** @type {Link} */ link, /** @type {number} */ number) =>
    link.state === "unknown" ? "–" : count(number);
  return table(
    [
      { title: "State", style: "tight state", cell: ({ state }) => badge(state) },
      { title: "Link", style: "lead", cell: ({ from, to }) => named(`${from} → ${to}`) },
      { title: "Buses", style: "number", cell: (link) => figure(link, link.buses) },
      { title: "Cargo", style: "number", cell: (link) => figure(link, link.cargo) },
      { title: "Waiting", style: "number", cell: (link) => figure(link, link.waiting) },
    ],
    (/** @type {Link} */ link) => `${link.from}\n${link.to}`,
  );
}
