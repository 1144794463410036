// The Print panel.

import { byId, counted, element, match } from "/dom.js";
import { state } from "/state.js";

const form = byId("print");
let choosing = 0; // print options on their way to the server

const createLink = () => element("li", "", element("a"));

function updateLink(item, address, name, figure) {
  item.firstChild.href = address;
  item.firstChild.replaceChildren(name, element("small", "", figure));
}

export function renderPrint() {
  const { paper, sides, players, low_ink: lowInk } = form.elements;
  if (![...paper.options].some((option) => option.value === state.options.paper)) paper.add(new Option(state.options.paper));
  if (!choosing) {
    paper.value = state.options.paper;
    sides.value = state.options.sides;
    lowInk.checked = state.options.low_ink;
    if (document.activeElement !== players) players.value = state.options.players;
  }
  byId("seats").hidden = !state.seated;
  const download = byId("download");
  download.textContent = state.printable ? "Download the PDFs" : "Mend the errors to print";
  if (state.printable) download.href = "/download";
  else download.removeAttribute("href");
  const files = state.printable ? state.files : [];
  const sheets = files.reduce((sum, file) => sum + file.sheets, 0);
  byId("total").parentElement.hidden = !state.printable;
  byId("total").textContent = state.settled ? `${counted(files.length, "file")}, ${counted(sheets, "sheet")}` : "Counting sheets";
  match(byId("files"), files, (file) => file.path, createLink, (item, file) =>
    updateLink(item, `/download/${encodeURIComponent(file.path)}`, file.path, file.sheets));
}

async function choose({ target }) {
  choosing += 1;
  try {
    const value = target.type === "checkbox" ? target.checked : target.value;
    const answer = await fetch("/options", { method: "POST", body: JSON.stringify({ [target.name]: value }) });
    byId("refusal").textContent = answer.ok ? "" : await answer.text();
  } catch {
    byId("refusal").textContent = "The preview has stopped.";
  }
  choosing -= 1;
}

form.addEventListener("change", choose);
form.addEventListener("submit", (event) => event.preventDefault());
