// Saving a file from Python, and opening one into it.

const PART = 4_000_000; // characters. A much longer message would cut the connection

export function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

// `send` takes an action and its values. The file goes in base 64.
export function chooseFile(largest, send) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const [[file], reader] = [input.files, new FileReader()];
    reader.onload = () => {
      let rest = reader.result.split(",")[1] ?? "";
      for (; rest.length > PART; rest = rest.slice(PART)) send("file_part", [rest.slice(0, PART)]);
      send("open", [rest]);
    };
    if (file?.size > largest) send("refuse_file", []);
    else if (file) reader.readAsDataURL(file);
  };
  input.click();
}
