// Running the extension's own code in a notebook's kernel, out of the learner's sight.

export async function printedBy(kernel, code) {
  const future = kernel.requestExecute({ code, store_history: false, stop_on_error: false });
  let printed = "";
  future.onIOPub = ({ content }) => (printed += content.name === "stdout" ? content.text : "");
  const { content } = await future.done;
  if (content.status === "error") throw new Error(`${content.ename}: ${content.evalue}`);
  return printed;
}
