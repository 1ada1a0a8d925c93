// The site's storage in a real IndexedDB, with no Python. Evaluating this gives `window.blocks`.
async (folder) => {
  const load = (name) => import(`${folder}/${name}.js`);
  const [{ Storage }, { Mirror }, { askStore, answer, completion, openDatabase }] = await Promise.all(
    ["storage", "mirror", "indexed"].map(load),
  );
  const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

  /** As a newly opened tab has it. */
  function open(name) {
    const node = { node_ops: { setattr() {} } };
    const mirror = new Mirror().mount({ writeFile() {}, lookupPath: () => ({ node }) }, "");
    const [storage, told, merged] = [new Storage(name), [], []];
    const tab = {
      told,
      merged,
      storage,
      look: () => storage.run(() => {}, { onlyReads: true }),
      write: (bytes, at = 0) => storage.run(() => node.stream_ops.write(null, bytes, 0, bytes.length, at)),
      bytes() {
        const bytes = new Uint8Array(mirror.size);
        node.stream_ops.read(null, bytes, 0, bytes.length, 0);
        return bytes;
      },
      holds: (wanted) => indexedDB.cmp(tab.bytes(), wanted) === 0,
    };
    const owner = {
      mirror,
      replaced: (isExact) => Object.assign(tab, { isExact }),
      takeLosses() {},
      merge: (file) => merged.push(file.blocks[0][0]),
      makeRoom: async () => false,
      tell: ({ type, trouble }) => told.push(type === "trouble" ? trouble : type),
      disconnected: async () => told.push("disconnected"),
    };
    storage.attach(owner, () => {});
    return tab;
  }

  /** Change stored records behind the storage's back: `change` gives the new one, or nothing to delete it. */
  async function tamper(name, store, keys, change) {
    const database = await openDatabase(name);
    const transaction = database.transaction(store, "readwrite");
    const records = transaction.objectStore(store);
    for (const key of keys) {
      const changed = change(await answer(records.get(key)), key);
      if (!changed) records.delete(key);
      else records.put(changed, records.keyPath ? undefined : key);
    }
    await completion(transaction);
    database.close();
  }

  window.blocks = { open, tamper, decode, askStore };
};
