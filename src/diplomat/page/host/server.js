/** The installed program as a host: each operation is a request to its server. */

import { ROUTES } from "../contract/routes.js";
import { fromRoot } from "../shared/addresses.js";
import { reach } from "../shared/files.js";
import { sayError, t } from "../shared/words.js";
import { Failure } from "./host.js";

/** @import {Call, Host} from "./host.js" */

/**
 * A field goes in the path or the query if the route names it there, and else in the body.
 * @param {(typeof ROUTES)["open"]} route
 * @param {Record<string, unknown>} request
 * @returns {[string, RequestInit]}
 */
function overHttp({ method, path, query, body }, request) {
  const rest = new Map(Object.entries(request).filter(([, value]) => value !== undefined));
  const take = (/** @type {string} */ name) => {
    const value = String(rest.get(name) ?? "");
    rest.delete(name);
    return value;
  };
  const place = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(take(name)));
  const search = new URLSearchParams(
    query.filter((name) => (rest.get(name) ?? null) !== null).map((name) => [name, take(name)]),
  );
  const address = fromRoot(search.toString() ? `${place}?${search}` : place);
  if (body === null) return [address, { method }];
  const content = body === "fields" ? Object.fromEntries(rest) : rest.get(body);
  const raw = content instanceof Blob;
  const headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
  return [address, { method, headers, body: raw ? content : JSON.stringify(content) }];
}

/** @type {Call} */
async function call(name, request, options = {}) {
  const [address, init] = overHttp(ROUTES[name], request);
  const { response, text } = await reach(address, { ...init, ...options });
  const type = response.headers.get("Content-Type")?.split(";")[0] ?? "";
  const file = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  if (file) return { name: file, media_type: type, text };
  const reply = type.includes("json") ? JSON.parse(text) : null;
  if (response.ok) return reply;
  if (reply?.message) throw new Failure(sayError(reply.message), response.status);
  throw new Failure(reply?.error ?? t("transfer-server-error", { status: String(response.status) }), response.status);
}

/** @returns {Host} */
export function serverHost() {
  return { call, isPrivate: true };
}
