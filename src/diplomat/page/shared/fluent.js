/** Formatting Fluent messages, as tools/catalogue.py has parsed them. core/messages.py is its twin. */

/** @typedef {Record<string, any>} Args */

/** @type {Record<string, string>} */
const PILE_KINDS = { s: "stock", w: "waste", f: "foundation" };

/**
 * @param {Record<string, any>} catalogue
 * @param {string} locale
 * @param {(word: string | undefined) => string} pileWord what a pile is called, given a message's `$word`
 */
export function createFormatter(catalogue, locale, pileWord) {
  const plurals = new Intl.PluralRules(locale);
  const numbers = new Intl.NumberFormat(locale);

  /** @type {(id: string, args?: Args) => string} */
  function format(id, args = {}) {
    if (!Object.hasOwn(catalogue, id)) return missing(id);
    return text(value(catalogue[id], args));
  }

  /** @type {(node: any, args: Args) => any} */
  function value(node, args) {
    if (Array.isArray(node)) return node.map((part) => text(value(part, args))).join("");
    if (typeof node !== "object") return node;
    if (node.var) return args[node.var] ?? missing(`$${node.var}`);
    if (node.ref) return format(node.ref, args);
    if (node.call)
      return call(node.call, node.of === undefined ? "" : value(node.of, args), node.with ?? {}, args.word);
    const chosen = node.select.var ? args[node.select.var] : value(node.select, args);
    const keys = [String(chosen), ...(typeof chosen === "number" ? [plurals.select(chosen)] : [])];
    return value(node.cases[keys.find((key) => Object.hasOwn(node.cases, key)) ?? node.default], args);
  }

  /** @type {(given: any) => string} */
  function text(given) {
    if (Array.isArray(given)) return given.map(text).join(" ");
    if (typeof given === "object") return format(given.id, given.args);
    return typeof given === "number" ? numbers.format(given) : String(given);
  }

  /** @type {(name: string, given: any, options: Args, word?: string) => string} */
  function call(name, given, options, word) {
    if (name === "CAP") return text(given).replace(/^./u, (first) => first.toLocaleUpperCase(locale));
    if (name === "PERCENT") {
      const digits = options.digits ?? 0;
      return given.toLocaleString(locale, { style: "percent", minimumFractionDigits: digits });
    }
    // Without a time, a day would be read as midnight in Greenwich.
    if (name === "DATE")
      return new Date(given.length === 10 ? `${given}T12:00` : given).toLocaleString(locale, options);
    if (name === "LIST") {
      const items = [...given].map((item) => (options.of ? call(options.of, item, options, word) : text(item)));
      if (options.type === "commas") return items.join(", ");
      return new Intl.ListFormat(locale, { type: options.type === "or" ? "disjunction" : "conjunction" }).format(items);
    }
    const it = String(given);
    const ofPile = { kind: PILE_KINDS[it[0]] ?? "tableau", number: it.replace(/^[swf]/, "") || "none" };
    const parts = { it, rank: it[0], suit: it.at(-1), word: pileWord(word), ...ofPile };
    return format(`name-${name.toLowerCase()}`, { ...parts, ...options });
  }

  return format;
}

/** @param {string} name */
function missing(name) {
  console.error(`The catalogue of messages lacks ${name}`);
  return name;
}
