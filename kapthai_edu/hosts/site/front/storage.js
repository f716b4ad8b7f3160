// Keeps Python's working folder the same as the files that JupyterLite stores in this browser for the lessons.
// A record is a Jupyter contents model, under its path.

const STORE = "files";
// A file in one of these folders never changes, so its name is enough to know it by.
const UNCHANGING = /(^|\/)kapthai-(record|games)\/[^/]+$/;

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
    const [result] = await Promise.all([(async () => use(transaction.objectStore(STORE)))(), finished(transaction)]);
    return result;
  } finally {
    database.close();
  }
}

function contentOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content ?? ""), (byte) => byte.charCodeAt(0));
  return format === "json" && typeof content !== "string" ? JSON.stringify(content) : (content ?? "");
}

function stored(path, bytes) {
  const now = new Date().toISOString();
  const record = { name: path.split("/").at(-1), path, created: now, last_modified: now, writable: true, size: bytes?.length ?? 0 };
  if (!bytes) return { ...record, type: "directory", format: "json", mimetype: "", content: null };
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (path.endsWith(".ipynb")) return { ...record, type: "notebook", format: "json", mimetype: "application/json", content: JSON.parse(text) };
    return { ...record, type: "file", format: "text", mimetype: "text/plain", content: text };
  } catch {
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { ...record, type: "file", format: "base64", mimetype: "application/octet-stream", content };
  }
}

// What is in `root` to begin with is the site's own, and is never stored.
export class Folder {
  constructor(files, root, name) {
    Object.assign(this, { files, root, name, storedAt: new Map() });
    this.looks = new Map(this.walk(""));
  }

  // Each path, with a text that changes when its file does.
  *walk(folder) {
    for (const name of this.files.readdir(`${this.root}/${folder}`)) {
      if (/^(\.\.?$|\.kapthai-draft|__pycache__)/.test(name)) continue;
      const look = this.lookOf(folder + name);
      yield [folder + name, look];
      if (look === "folder") yield* this.walk(`${folder}${name}/`);
    }
  }

  lookOf(path) {
    if (UNCHANGING.test(path)) return "unchanging";
    const { ino, mtime, mode } = this.files.stat(`${this.root}/${path}`);
    return this.files.isDir(mode) ? "folder" : `${ino} ${mtime.getTime()}`;
  }

  // Bring in what other pages have stored or deleted: everything, or only what is in one folder.
  async fetch(folder = "") {
    const range = folder ? IDBKeyRange.bound(`${folder}/`, `${folder}0`) : undefined; // 0 comes just after /
    const [paths, records] = await usingStore(this.name, "readonly", async (store) => {
      const keys = await finished(store.getAllKeys(range));
      const wanted = keys.filter((path) => !(UNCHANGING.test(path) && this.storedAt.has(path)));
      return [new Set(keys), await Promise.all(wanted.map((path) => finished(store.get(path))))];
    });
    const gone = [...this.storedAt.keys()].filter((path) => !paths.has(path) && (range?.includes(path) ?? true));
    gone.sort().reverse().forEach((path) => this.forget(path));
    for (const record of records.filter(({ path, last_modified }) => this.storedAt.get(path) !== last_modified)) {
      const [{ path }, isFolder] = [record, record.type === "directory"];
      this.files.mkdirTree(`${this.root}/${isFolder ? path : path.replace(/[^/]*$/, "")}`);
      if (!isFolder) this.files.writeFile(`${this.root}/${path}`, contentOf(record));
      this.storedAt.set(path, record.last_modified);
      this.looks.set(path, this.lookOf(path));
    }
  }

  forget(path) {
    try {
      this.files[this.looks.get(path) === "folder" ? "rmdir" : "unlink"](`${this.root}/${path}`);
    } catch {} // it has gone here too, or holds something new
    this.looks.delete(path);
    this.storedAt.delete(path);
  }

  // All that has changed here is stored, or none of it.
  async store() {
    const looks = new Map(this.walk(""));
    const gone = [...this.storedAt.keys()].filter((path) => !looks.has(path));
    const changed = [...looks].filter(([path, look]) => this.looks.get(path) !== look);
    const records = changed.map(([path, look]) => stored(path, look === "folder" ? null : this.files.readFile(`${this.root}/${path}`)));
    if (!gone.length && !records.length) return;
    await usingStore(this.name, "readwrite", (store) => {
      gone.forEach((path) => store.delete(path));
      records.forEach((record) => store.put(record, record.path));
    });
    this.looks = looks;
    gone.forEach((path) => this.storedAt.delete(path));
    records.forEach(({ path, last_modified }) => this.storedAt.set(path, last_modified));
  }
}
