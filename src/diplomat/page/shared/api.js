/** The one way in which a page talks to the server. */

export class ApiError extends Error {
  /**
   * @param {string} message a sentence for the player
   * @param {number} status 0 when the server could not be reached
   * @param {any} [body]
   */
  constructor(message, status, body) {
    super(message);
    this.status = status;
    this.body = body;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a Blob is sent as it is, anything else as JSON
 * @param {{signal?: AbortSignal, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function api(method, path, body, options = {}) {
  /** @type {RequestInit} */
  const request = { method, ...options };
  if (body !== undefined) {
    const raw = body instanceof Blob;
    request.headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
    request.body = raw ? body : JSON.stringify(body);
  }
  let response;
  let text;
  try {
    response = await fetch(path, request);
    text = await response.text();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") throw error;
    throw new ApiError("Diplomat is not running, or cannot be reached.", 0);
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const reply = isJson ? JSON.parse(text) : null;
  if (response.ok) return reply;
  const message = reply?.error ?? `Diplomat answered with error ${response.status}.`;
  throw new ApiError(message, response.status, reply);
}
