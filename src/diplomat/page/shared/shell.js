/** What the table and the other pages share, and what the router asks of each. */

/**
 * @typedef {object} Shell
 * @property {import("./settings.js").Settings} settings
 * @property {import("../host/notices.js").Relay} notices those that show on whichever page is up
 * @property {(address: string) => Promise<void>} go shows an address that begins with `/`
 */

/**
 * @typedef {object} View
 * @property {Element[]} elements the whole of the document's body while it shows
 * @property {HTMLLinkElement[]} styles in force only while it shows
 * @property {(url: URL, leaving: AbortSignal) => Promise<unknown>} enter settles once it is filled in
 */

export {};
