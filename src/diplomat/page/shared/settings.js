/** The player's settings. The host keeps them; a copy in the browser spares a flash on load. */

/** @import {Host} from "../host/host.js" */
/** @typedef {ReturnType<typeof createSettings>} Settings */
/** @typedef {boolean | number | string} Value */

const CACHE = "diplomat.settings";
const RETRY_MS = 2000;

function readCache() {
  try {
    return { ...JSON.parse(localStorage.getItem(CACHE) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Host} host */
export function createSettings(host) {
  /** @type {Record<string, Value>} */
  const defaults = { scheme: "auto", felt: "green", pack: "two", contrast: "auto", motion: "auto" };
  /** @type {Record<string, Value>} */
  let chosen = readCache();
  /** @type {Record<string, Value>} */
  const unsaved = {};
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {Promise<void> | null} */
  let loading = null;
  let saving = Promise.resolve();

  function changed() {
    try {
      localStorage.setItem(CACHE, JSON.stringify(chosen));
    } catch {
      // Storage may be switched off or full; the host's copy is the one that counts.
    }
    for (const listener of listeners) listener();
  }

  async function sendUnsaved() {
    const batch = { ...unsaved };
    if (Object.keys(batch).length === 0) return;
    try {
      await host.call("change_settings", { changes: batch }, { keepalive: true });
      for (const [name, value] of Object.entries(batch)) {
        if (unsaved[name] === value) delete unsaved[name];
      }
    } catch {
      setTimeout(save, RETRY_MS);
    }
  }

  function save() {
    saving = saving.then(sendUnsaved);
    return saving;
  }

  async function fetchSaved() {
    try {
      const before = { ...unsaved };
      chosen = { ...(await host.call("read_settings", {})), ...before, ...unsaved };
      changed();
    } catch {
      loading = null; // the cached settings serve until the next call
    }
  }

  window.addEventListener("storage", (event) => {
    if (event.key !== CACHE) return;
    chosen = { ...readCache(), ...unsaved };
    for (const listener of listeners) listener();
  });

  window.addEventListener("backupimported", fetchSaved);

  return {
    /** @param {Record<string, Value>} initial values to use until the player chooses */
    define(initial) {
      Object.assign(defaults, initial);
    },

    /**
     * @param {string} name
     * @returns {any}
     */
    get(name) {
      return chosen[name] ?? defaults[name];
    },

    /**
     * Takes effect at once. The promise settles when saving has been tried.
     * @param {string} name
     * @param {Value} value
     */
    set(name, value) {
      chosen[name] = unsaved[name] = value;
      changed();
      return save();
    },

    /** @param {() => void} listener */
    onChange(listener) {
      listeners.add(listener);
    },

    load() {
      loading ??= fetchSaved();
      return loading;
    },
  };
}
