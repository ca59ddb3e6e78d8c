// The shapes that the server sends. A decimal is a string, so that it stays exact.

/** @typedef {{low: string | null, high: string | null}} Bounds Null where there is no bound. */
/** @typedef {[second: number, low: number | null, high: number | null]} Sample */
/** @typedef {{names: string[], total: number}} Some The first few of a list. */
/** @typedef {[key: string, value: string]} Pair */

/**
 * @template T
 * @typedef {{rows: T[], page: number, pageSize: number, total: number}} Slice
 */

/**
 * @template T
 * @typedef {{asOfMillis: number, firing: number, lastAlertSequence: number, body: T}} Frame
 */

/**
 * @typedef {object} QueryRow
 * @property {string} name
 * @property {string} state
 * @property {string} since
 * @property {boolean} stale
 * @property {string} when
 * @property {string} threshold
 * @property {string | null} clear
 * @property {string} offset
 * @property {number} forMillis
 * @property {Pair[]} labels
 * @property {Bounds} bounds
 * @property {boolean} polled
 * @property {Some} staleSources
 * @property {Some} missingItems
 * @property {boolean} continued Whether the samples follow those sent before.
 * @property {Sample[]} samples
 */

/**
 * @typedef {object} ItemRow
 * @property {string} name
 * @property {string | null} weight
 * @property {boolean} polled
 * @property {string | null} value
 * @property {string | null} time
 * @property {Bounds} bounds
 */

/**
 * @typedef {object} SourceStatus
 * @property {string} name
 * @property {string} mode
 * @property {boolean} stale
 * @property {string | null} lastHeard
 * @property {boolean} filtered
 * @property {number} changes
 * @property {number} messages
 * @property {number} heartbeats
 * @property {string | null} pollFailure
 */

/** @typedef {{status: SourceStatus, itemCount: number}} SourceRow */

/**
 * @typedef {object} Alert
 * @property {number} sequence
 * @property {string} query
 * @property {string} state
 * @property {string} time
 * @property {string} when
 * @property {string} threshold
 * @property {{item: string, change: string}[]} movers
 * @property {string[]} staleSources
 * @property {string[]} missingItems
 * @property {string | null} reason
 */

/** @typedef {{alert: Alert, bounds: Bounds}} AlertLine */

/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {Pair[]} items
 * @property {string} when
 * @property {string} offset
 * @property {string | null} clear
 * @property {number} forMillis
 * @property {Pair[]} labels
 */

/** @typedef {Record<string, string | number | null | undefined>} Parameters Null ones are left out. */

/** @typedef {(parameters: URLSearchParams, left: AbortSignal) => Node[] | Promise<Node[]>} Page */

export {};
