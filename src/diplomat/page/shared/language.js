/** Which language the page speaks: the address's, the player's choice, a built page's own, or the browser's. */

const SETTINGS = "diplomat.settings";
const VISIT = "diplomat.language";

/** Those on offer, such as `de`. The host lists them in the document. */
export const languages = (document.documentElement.dataset.languages ?? "en").split(" ");

/** The settings' copy in the browser, as the host's comes too late for the first words. */
function storedChoice() {
  try {
    return JSON.parse(localStorage.getItem(SETTINGS) ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** A built page's language holds in its tab, though the table's address does not name it. */
function ofThisVisit() {
  const own = document.documentElement.dataset.language;
  try {
    if (own) sessionStorage.setItem(VISIT, own);
    return sessionStorage.getItem(VISIT);
  } catch {
    return own;
  }
}

const ofTag = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
const asked = new URLSearchParams(location.search).get("lang");
const ofThePage = ofThisVisit();
const preferred = [...navigator.languages].map(ofTag);

/** @type {string} */
export const language =
  [asked, storedChoice(), ofThePage, ...preferred].find((name) => languages.includes(name)) ?? "en";

/** For numbers, dates and lists: the browser's region, if it is one of that language. */
export const locale = navigator.languages.find((tag) => ofTag(tag) === language) ?? language;

document.documentElement.lang = language;

/**
 * A language's name for itself, such as "Deutsch".
 * @param {string} name
 */
export function nameOfLanguage(name) {
  const own = new Intl.DisplayNames(name, { type: "language" }).of(name) ?? name;
  return own.charAt(0).toLocaleUpperCase(name) + own.slice(1);
}

/**
 * Saves the choice, and loads the page again in that language.
 * @param {{set: (name: string, value: string) => Promise<void>}} settings
 * @param {string} name one of `languages`, or `auto` for the browser's
 */
export async function chooseLanguage(settings, name) {
  await settings.set("language", name);
  if (ofThePage && storedChoice() === name) sessionStorage.removeItem(VISIT);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  // Where storage is refused, only the address can carry the choice.
  if (storedChoice() !== name) address.searchParams.set("lang", name);
  history.replaceState(history.state, "", address);
  location.reload();
}
