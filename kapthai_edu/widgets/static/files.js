// Saving a file from Python, and opening files into it.

const PART = 4_000_000; // characters. A much longer message would cut the connection

export function download({ name, text, base64 }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

// One that cannot be read goes as an empty file, which Python reports.
const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });

// `send` takes an action and its values. One file goes in base 64, and several as a list in JSON.
export async function sendFiles(files, { largest, multiple, send }) {
  if (!files.length) return;
  if (files.reduce((sum, { size }) => sum + size, 0) > largest) return send("refuse_file", []);
  const described = await Promise.all(files.map(async (file) => ({ name: file.name, time: file.lastModified / 1000, content: await inBase64(file) })));
  let rest = multiple ? JSON.stringify(described) : described[0].content;
  for (; rest.length > PART; rest = rest.slice(PART)) send("file_part", [rest.slice(0, PART)]);
  send("open", [rest]);
}

export function chooseFiles(how) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: how.multiple });
  input.onchange = () => sendFiles([...input.files], how);
  input.click();
}

async function filesUnder(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, found] = [entry.createReader(), []];
  for (let batch; (batch = await new Promise((resolve) => reader.readEntries(resolve))).length; ) found.push(...batch);
  const files = (await Promise.all(found.map(filesUnder))).flat();
  return files.map((file) => new File([file], `${entry.name}/${file.name}`, { lastModified: file.lastModified }));
}

export function takeDrops(panel, how, signal) {
  const isOfFiles = (event) => event.dataTransfer.types.includes("Files") && (event.preventDefault(), event.stopPropagation(), true);
  panel.addEventListener("dragover", isOfFiles, { signal });
  const drop = async (event) => {
    if (!isOfFiles(event)) return;
    const given = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    const files = await Promise.all(given.map(([entry, file]) => (entry?.isDirectory ? filesUnder(entry) : [file])));
    sendFiles(files.flat().filter(Boolean), how);
  };
  panel.addEventListener("drop", drop, { signal });
}
