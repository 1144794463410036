// The Print panel's result: the sheets and cuts that the choices come to, and the files to download.

import { hasPending, hasRefusals } from "/choices.js";
import { byId, counted, element, match, setText } from "/dom.js";
import { download, downloading } from "/download.js";
import { belongsToPanel } from "/problems.js";
import { behind, state, stopped } from "/state.js";

const STOCKS = { card: "card stock", paper: "plain paper", label: "label paper" };
const SIDES = { duplex: "both sides", "duplex-short": "both sides", manual: "one side at a time" };

// Why nothing can be downloaded, if that is so.
function obstacle() {
  if (stopped) return "Start the preview to print";
  if (hasRefusals() || state.problems.some(belongsToPanel)) return "Mend the choice in red to print";
  return state.printable ? null : "Mend the errors to print";
}

export function renderResult() {
  const isCurrent = state.settled && !behind && !hasPending();
  const button = byId("download");
  setText(button, obstacle() ?? (downloading ? "Making the PDFs…" : "Download the PDFs"));
  button.classList.toggle("working", downloading);
  if (obstacle()) button.removeAttribute("href");
  else button.href = "/download";

  const sheets = state.files.reduce((sum, file) => sum + file.sheets, 0);
  const total = isCurrent ? `${counted(sheets, "sheet")} in ${counted(state.files.length, "file")}` : "Counting sheets…";
  setText(byId("total"), obstacle() ? "" : total);
  byId("result").hidden = !state.files.length;
  byId("result").classList.toggle("outdated", !isCurrent || Boolean(obstacle()));
  match(byId("files"), state.files, (file) => file.path, () => element("li", "", element("a")), updateFile);
}

function updateFile(item, file) {
  const facts = `${counted(file.sheets, "sheet")} of ${STOCKS[file.stock] ?? file.stock}, ${SIDES[file.sides] ?? "one side"}`;
  item.firstChild.href = `/download/${encodeURIComponent(file.path)}`;
  item.firstChild.replaceChildren(element("b", "", file.path), element("small", "", facts));
}

byId("side").addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='/download']");
  if (!link) return;
  event.preventDefault();
  download(link.href, renderResult);
});
