// Runs before the modules have loaded, and keeps what is typed at the table meanwhile for table/input/keys.js.
{
  /** @type {KeyboardEvent[]} */
  const typed = [];
  const keep = (/** @type {KeyboardEvent} */ event) => document.querySelector("#main") ?? typed.push(event);
  document.addEventListener("keydown", keep);
  document.addEventListener("keys-ready", (event) => {
    document.removeEventListener("keydown", keep);
    if (event instanceof CustomEvent) for (const key of typed.splice(0)) event.detail(key);
  });
}
