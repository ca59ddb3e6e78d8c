// Calls the server's REST API.

/** @import {Parameters} from "./types.js" */
import { withParameters } from "./address.js";

/** A refusal, in the server's words. */
export class Problem extends Error {
  /**
   * @param {string} detail
   * @param {number} status
   * @param {number} [line] Of the query file.
   */
  constructor(detail, status, line) {
    super(detail);
    this.status = status;
    this.line = line;
  }
}

/**
 * @param {string} method
 * @param {string} path Under /api.
 * @param {Parameters} [parameters]
 * @param {BodyInit} [body]
 * @returns {Promise<any>} The answer's JSON, if it has any.
 */
export async function call(method, path, parameters = {}, body) {
  const response = await fetch(withParameters(`api/${path}`, parameters), { method, body }).catch(() => {
    throw new Problem("the server cannot be reached", 0);
  });
  const answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : undefined;
  if (!response.ok) {
    throw new Problem(answer?.detail ?? `the server answered ${response.status}`, response.status, answer?.line);
  }
  return answer;
}
