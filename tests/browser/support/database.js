// The guide's real IndexedDB database, for putting in what earlier visits would have left.

const DATABASE = "/expected-score/expected-score";

/** The text of a progress file. Each event is a key and a value. */
export function progressFile(writer, events, label = {}) {
  return JSON.stringify({
    format: 1,
    course: "expected-score",
    ...label,
    events: events.map(([key, value], index) => {
      return { writer, number: index + 1, time: 1_700_000_000_000 + index, key, value };
    }),
    dropped: [],
  });
}

/** Stores texts as files, by name. Any other value is stored as it is. The guide must have run. */
export function storeFiles(page, files) {
  return page.evaluate(
    async ([database, entries]) => {
      const request = indexedDB.open(database);
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction("FILE_DATA", "readwrite");
      for (const [name, text] of entries) {
        const file = {
          timestamp: new Date(),
          mode: 0o100666,
          contents: new TextEncoder().encode(text),
        };
        transaction
          .objectStore("FILE_DATA")
          .put(typeof text === "string" ? file : text, `${database}/${name}`);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    [DATABASE, Object.entries(files)],
  );
}

/** The text of every stored file, by name. */
export function storedFiles(page) {
  return page.evaluate(async (database) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const connection = await result(indexedDB.open(database));
    const store = connection.transaction("FILE_DATA").objectStore("FILE_DATA");
    const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    connection.close();
    const text = ({ contents }) =>
      ArrayBuffer.isView(contents) ? new TextDecoder().decode(contents) : contents;
    return Object.fromEntries(
      paths.map((path, index) => [path.slice(database.length + 1), text(files[index])]),
    );
  }, DATABASE);
}

/** Runs in the page: every save fails until `mendStorage` is called. */
export function breakStorage() {
  const { put } = IDBObjectStore.prototype;
  window.mendStorage = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
  };
}
