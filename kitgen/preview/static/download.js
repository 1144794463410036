// Downloads a file, and says in the Print panel why if that fails.

import { allSent, hasRefusals } from "/choices.js";
import { byId, element, setText } from "/dom.js";
import { state } from "/state.js";

export let downloading = false;

export const sayOfDownload = (words) => setText(byId("refusal"), words);

export function clearMendedFailure() {
  if (state.printable && !hasRefusals()) sayOfDownload("");
}

// `onProgress` is called when it begins and when it ends.
export async function download(address, onProgress) {
  if (downloading) return;
  downloading = true;
  sayOfDownload("");
  onProgress();
  await allSent();
  sayOfDownload(hasRefusals() ? "Nothing was downloaded. Mend the choice that is marked in red." : await save(address));
  downloading = false;
  onProgress();
}

// Gives the reason if it fails.
async function save(address) {
  try {
    const answer = await fetch(address);
    if (!answer.ok) return `Nothing was downloaded. ${await answer.text()}`;
    const link = element("a");
    link.download = decodeURIComponent(answer.headers.get("content-disposition").split("UTF-8''")[1]);
    link.href = URL.createObjectURL(await answer.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return "";
  } catch {
    return "Nothing was downloaded: the preview did not answer.";
  }
}
