// Joins the page to its widgets on the server, and joins it again whenever the line is lost.

import { forgetAll, modelOf, receive } from "./models.js";
import { viewOf } from "./views.js";

const RETRY_MS = 1000;
const LOST = "The kit cannot be reached. If it has been stopped, start it again, and open the address that it prints.";
const warning = document.getElementById("kt-warning");
const place = document.createElement("div");
warning.after(place);

function show(id) {
  document.getElementById("kt-welcome")?.remove();
  place.replaceChildren(viewOf(modelOf(id)));
  [place.inert, warning.textContent] = [false, ""];
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  const post = (id, message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ id, message }));
  socket.onopen = forgetAll;
  socket.onmessage = ({ data }) => {
    for (const message of JSON.parse(data)) message.type === "show" ? show(message.id) : receive(message, post);
  };
  socket.onclose = () => {
    place.inert = true;
    if (!warning.textContent) warning.textContent = LOST;
    setTimeout(connect, RETRY_MS);
  };
}

connect();
