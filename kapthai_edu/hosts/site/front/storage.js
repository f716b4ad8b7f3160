// Keeps Python's working folder the same as the files that JupyterLite stores in this browser for the lessons.
// A record is a Jupyter contents model, under its path.

const STORE = "files";
const WANTED = /\.(json|ipynb)$/;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

// It is closed after each use, because JupyterLite cannot add its other stores while it is open.
async function usingStore(name, mode, use) {
  let database = await finished(indexedDB.open(name));
  if (!database.objectStoreNames.contains(STORE)) {
    database.close();
    const upgrade = indexedDB.open(name, database.version + 1);
    upgrade.onupgradeneeded = () => upgrade.result.createObjectStore(STORE);
    database = await finished(upgrade);
  }
  try {
    const transaction = database.transaction(STORE, mode);
    const request = use(transaction.objectStore(STORE));
    await finished(transaction);
    return request?.result;
  } finally {
    database.close();
  }
}

function contentOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content ?? ""), (byte) => byte.charCodeAt(0));
  return format === "json" && typeof content !== "string" ? JSON.stringify(content) : (content ?? "");
}

export class Folder {
  constructor(files, name) {
    Object.assign(this, { files, name, storedAt: new Map() });
    this.looks = new Map([...this.walk()].map((path) => [path, this.lookOf(path)]));
  }

  *walk(folder = "") {
    for (const name of this.files.readdir(folder || ".").filter((name) => !name.startsWith("."))) {
      yield folder + name;
      if (this.isFolder(folder + name)) yield* this.walk(`${folder}${name}/`);
    }
  }

  isFolder(path) {
    return this.files.isDir(this.files.stat(path).mode);
  }

  lookOf(path) {
    const { ino, mtime } = this.files.stat(path);
    return this.isFolder(path) ? "folder" : `${ino} ${mtime.getTime()}`;
  }

  // All that Python has a use for. `only` one will do, unless there is a new file, whose name Python might take.
  async fetch(only) {
    const paths = only ? await usingStore(this.name, "readonly", (store) => store.getAllKeys()) : [];
    if (paths.some((path) => WANTED.test(path) && !this.storedAt.has(path))) only = undefined;
    const records = await usingStore(this.name, "readonly", (store) => store.getAll(only));
    const wanted = records.filter(({ path }) => WANTED.test(path));
    for (const path of only ? [only] : [...this.storedAt.keys()]) {
      const hasGone = !wanted.some((record) => record.path === path) && this.storedAt.delete(path);
      if (hasGone && this.looks.delete(path)) this.files.unlink(path);
    }
    for (const record of wanted.filter(({ path, last_modified }) => this.storedAt.get(path) !== last_modified)) {
      this.files.mkdirTree(`${this.files.cwd()}/${record.path.replace(/[^/]*$/, "")}`);
      this.files.writeFile(record.path, contentOf(record));
      this.storedAt.set(record.path, record.last_modified);
      this.looks.set(record.path, this.lookOf(record.path));
    }
  }

  async store() {
    const changed = [...this.walk()].filter((path) => this.looks.get(path) !== this.lookOf(path));
    if (!changed.length) return;
    const now = new Date().toISOString();
    await usingStore(this.name, "readwrite", (store) => changed.forEach((path) => store.put(this.recordOf(path, now), path)));
    for (const path of changed) {
      this.looks.set(path, this.lookOf(path));
      if (!this.isFolder(path)) this.storedAt.set(path, now);
    }
  }

  // The page writes nothing but JSON.
  recordOf(path, now) {
    const record = { name: path.split("/").at(-1), path, created: now, last_modified: now, format: "json", writable: true };
    if (this.isFolder(path)) return { ...record, type: "directory", mimetype: "", content: null, size: 0 };
    const text = this.files.readFile(path, { encoding: "utf8" });
    const file = { ...record, mimetype: "application/json", size: text.length };
    return path.endsWith(".ipynb") ? { ...file, type: "notebook", content: JSON.parse(text) } : { ...file, type: "file", format: "text", content: text };
  }
}
