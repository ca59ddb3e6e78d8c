// Starts the dashboard, and shows the page that the address names.

/** @import {Page} from "./types.js" */
import { here, href } from "./address.js";
import { byId, h } from "./dom.js";
import { onKey } from "./keys.js";
import { stop, unwatch } from "./live.js";
import { alertsPage } from "./pages/alerts.js";
import { deadLettersPage } from "./pages/dead-letters.js";
import { editorPage } from "./pages/editor.js";
import { hubsPage } from "./pages/hubs.js";
import { queriesPage } from "./pages/queries.js";
import { queryPage } from "./pages/query.js";
import { silencesPage } from "./pages/silences.js";
import { sourcePage } from "./pages/source.js";
import { sourcesPage } from "./pages/sources.js";
import { heading, sentence } from "./parts/layout.js";
import { learnSession, signOut } from "./session.js";
import { applyTheme, switchTheme } from "./theme.js";

/** @type {Map<string, {section: string, build: Page}>} */
const PAGES = new Map([
  ["queries", { section: "queries", build: queriesPage }],
  ["query", { section: "queries", build: queryPage }],
  ["edit", { section: "queries", build: editorPage }],
  ["alerts", { section: "alerts", build: alertsPage }],
  ["silences", { section: "silences", build: silencesPage }],
  ["sources", { section: "sources", build: sourcesPage }],
  ["source", { section: "sources", build: sourcePage }],
  ["hubs", { section: "hubs", build: hubsPage }],
  ["dead-letters", { section: "dead-letters", build: deadLettersPage }],
]);

let visit = new AbortController();

async function navigate() {
  visit.abort();
  visit = new AbortController();
  const left = visit.signal;
  const { page, parameters } = here();
  unwatch();
  markSection(PAGES.get(page)?.section ?? "");
  const content = await build(page, parameters, left).catch((failure) => [
    heading("This page cannot be shown"),
    h("p", { class: "notice", role: "alert" }, sentence(failure)),
  ]);
  if (!left.aborted) {
    byId("page").replaceChildren(...content);
    const title = document.querySelector("h1");
    document.title = `${title?.textContent} · Kakt`;
    title?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/**
 * @param {string} page
 * @param {URLSearchParams} parameters
 * @param {AbortSignal} left
 */
async function build(page, parameters, left) {
  const found = PAGES.get(page);
  if (!found) {
    throw new Error(`there is no page '${page}'`);
  }
  await learnSession();
  return found.build(parameters, left);
}

async function leave() {
  await signOut();
  visit.abort();
  stop();
  const again = h("a", { href: "./" }, "Sign in again");
  document.body.replaceChildren(h("main", {}, heading("Signed out"), h("p", {}, again)));
}

/** @param {string} section */
function markSection(section) {
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === href(section) ? "page" : null;
  }
  document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

if (new URL(document.baseURI).username) {
  // The browser has the credentials now. While they stay in the address, it refuses every fetch.
  location.replace(`${location.origin}${location.pathname}${location.hash}`);
} else {
  applyTheme();
  byId("theme").addEventListener("click", switchTheme);
  byId("sign-out").addEventListener("click", leave);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", navigate);
  navigate();
}
