// The Print panel's result: the sheets and cuts that the choices come to, and the files to download.

import { hasPending, hasRefusals } from "/choices.js";
import { byId, counted, element, isOutdated, match, setText } from "/dom.js";
import { download, downloading } from "/download.js";
import { belongsToPanel } from "/problems.js";
import { behind, state, stopped } from "/state.js";

const STOCKS = { card: "card stock", paper: "plain paper", label: "label paper" };
const SIDES = { duplex: "both sides", "duplex-short": "both sides", manual: "fronts first" };

const MEND_CHOICE = "Mend the choice in red";

const inWords = new Intl.ListFormat("en-GB");
const stockName = (stock) => STOCKS[stock] ?? stock;

// Why nothing can be downloaded, if that is so.
function obstacle() {
  if (stopped) return "Start the preview to print";
  if (hasRefusals()) return MEND_CHOICE;
  if (hasPending()) return null; // it may mend them, and a download waits for it
  if (state.problems.some((problem) => problem.severity === "error" && belongsToPanel(problem))) return MEND_CHOICE;
  return state.printable ? null : "Mend the errors to print";
}

export function renderResult() {
  const isCurrent = state.settled && !behind && !hasPending();
  const button = byId("download");
  setText(button, obstacle() ?? (downloading ? "Making the PDFs…" : "Download the PDFs"));
  button.classList.toggle("working", downloading);
  if (obstacle()) button.removeAttribute("href");
  else button.href = "/download";

  const [headline, details] = obstacle() ? ["", ""] : isCurrent ? total(state.effort) : ["Counting sheets…", ""];
  setText(byId("total").firstChild, headline);
  setText(byId("total").lastChild, details);
  byId("result").hidden = !state.files.length;
  byId("result").classList.toggle("outdated", !isCurrent || Boolean(obstacle()));
  match(byId("files"), state.files, (file) => file.path, () => element("li", "", element("a")), updateFile);
}

function total({ sheets, stocks, cuts, shapes, minutes }) {
  const work = [cuts && counted(cuts, "cut"), shapes && counted(shapes, "shape")].filter(Boolean);
  const share = (count) => (count === sheets ? "All" : count);
  const paper = inWords.format(Object.entries(stocks).map(([stock, count]) => `${share(count)} on ${stockName(stock)}`));
  const time = minutes ? `Allow one person about ${duration(minutes)} to cut and pack.` : "There is nothing to cut.";
  const headline = [counted(sheets, "sheet"), ...work].map((part) => part.replace(" ", "\u00a0")).join(", ");
  return [headline, `${paper}. ${time} ${state.files.length} files, with the print plan.`];
}

function duration(minutes) {
  const hours = Math.floor(minutes / 60);
  return [hours && counted(hours, "hour"), minutes % 60 && counted(minutes % 60, "minute")].filter(Boolean).join(" ");
}

function updateFile(item, file) {
  if (!isOutdated(item, file)) return; // a click is lost if its target is replaced while the button is down
  const paper = `${counted(file.sheets, "sheet")} of ${inWords.format(file.stock.split(", ").map(stockName))}`;
  // A file of backs has no sheets of its own.
  const facts = file.sheets ? `${paper}, ${SIDES[file.sides] ?? "one side"}` : "The backs, on those same sheets";
  item.firstChild.href = `/download/${encodeURIComponent(file.path)}`;
  item.firstChild.replaceChildren(element("b", "", file.path), element("small", "", facts));
}

byId("side").addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='/download']");
  if (!link) return;
  event.preventDefault();
  download(link.href, renderResult);
});
