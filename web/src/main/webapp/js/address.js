// The page's place is in the address, after the hash: #/query?name=…

/** @import {Parameters} from "./types.js" */

/**
 * @param {string} path
 * @param {Parameters} parameters
 */
export function withParameters(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined);
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/**
 * @param {string} page
 * @param {Parameters} [parameters]
 */
export function href(page, parameters = {}) {
  return withParameters(`#/${page}`, parameters);
}

export function here() {
  const [page, ...rest] = location.hash.replace(/^#\/?/, "").split("?");
  return { page: page || "queries", parameters: new URLSearchParams(rest.join("?")) };
}

/**
 * Notes a search or a filter in the address, so that it can be reloaded and shared.
 * @param {Parameters} parameters
 */
export function remember(parameters) {
  history.replaceState(null, "", href(here().page, parameters));
}
