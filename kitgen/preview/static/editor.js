// Edits the piece in the large view: keeps its form, asks for a draft at each keystroke, and saves.

import { byId } from "/dom.js";
import { Panel } from "/editor-panel.js";
import { markRegionsOf, showRegions } from "/editor-regions.js";
import { getForm, post } from "/editor-requests.js";
import { Typing } from "/editor-typing.js";
import { showEditor } from "/editor-view.js";
import { closeLarge, openPiece, showDraft } from "/large.js";
import { state } from "/state.js";

const PAUSE_IN_TYPING = 400; // ms
const NO_DRAFT = { problems: [], formulas: [], regions: [], is_printed: true };

let typing = null; // null while no piece is open
let form = null;
let formOf = ""; // the reading of the kit that it was asked for at
let draft = NO_DRAFT;
let refusal = null; // why there is no form, no draft or no save
let message = null; // {severity, message, hint}, until the next keystroke
let afterUnsaved = null; // what to do once the unsaved typing is saved or discarded
let undo = null; // words for the last write
let queue = Promise.resolve();
let isGlimpseWaiting = false;
let keystrokes = 0;
let draftTimer;

// One request at a time, in order.
const inTurn = (work) => (queue = queue.then(work).catch(reportError));
const request = () => ({ piece: typing.piece, new: typing.isNew, version: form?.version, texts: typing.texts });
const clashes = () => form?.fields.filter((field) => typing.clashesWith(field)) ?? [];

const panel = new Panel({
  add: () => whenSaved(() => begin("add")),
  duplicate: () => whenSaved(() => begin("duplicate")),
  remove: ({ detail: clicks }) => {
    if (clicks > 1) return; // the second of a double click would take the next card too
    if (typing.isNew) discardNew();
    else onlyIfSaved(remove);
  },
  undo: () => onlyIfSaved(undoLastWrite),
  save: () => inTurn(() => save(draft.formulas.length > 0)),
  discard,
  focus: markRegionsOf,
  input: (field, text) => changeTyping(() => typing.type(field, text)),
  keepMine: (field) => changeTyping(() => typing.keepOver(field)),
  takeTheirs: (field) => changeTyping(() => typing.type(field, field.text)),
});

function changeTyping(change) {
  change();
  message = afterUnsaved = null;
  render();
  keystrokes += 1;
  clearTimeout(draftTimer);
  if (isGlimpseWaiting) return;
  isGlimpseWaiting = true;
  inTurn(loadGlimpse);
}

// A retyped text is drawn at once. Problems, and all that follows from the text, come when typing pauses.
async function loadGlimpse() {
  isGlimpseWaiting = false;
  const asking = typing;
  if (!asking || !form) return;
  const { faces } = await post("glimpse", request());
  if (typing !== asking) return;
  if (faces) showDraft(faces);
  clearTimeout(draftTimer);
  if (faces) draftTimer = setTimeout(loadDraft, PAUSE_IN_TYPING);
  else await loadDraft();
}

function open(newTyping) {
  typing = newTyping;
  [form, draft, refusal, afterUnsaved] = [null, NO_DRAFT, null, null];
  panel.setLocked(true); // its inputs are those of the last item until the form comes
  showDraft(null);
  showRegions([]);
  return inTurn(loadForm);
}

async function loadForm() {
  const asking = typing;
  if (!asking) return;
  const answer = await getForm(asking);
  if (typing !== asking) return;
  undo = answer.undo ?? null;
  refusal = answer.refusal ?? null;
  if (!refusal) {
    if (form && typing.isUnsaved && form.version !== answer.version) {
      message ??= { severity: "warning", message: `the file ${answer.file} has changed on disk`, hint: "what you typed is kept, and is not saved yet" };
    }
    form = withTypedFields(answer);
    for (const field of form.fields) typing.type(field, typing.textOf(field));
  } else if (!typing.isUnsaved) {
    form = null;
  }
  render();
  if (!refusal) await loadDraft();
}

// After the kit is read again. What stood in the way of a write may be gone.
async function reloadForm() {
  const wasRefused = Boolean(refusal);
  await loadForm();
  if (!typing || !wasRefused || refusal || message?.severity !== "error") return;
  message = null;
  render();
}

// A field that has left the file stays in the form while something is typed in it.
function withTypedFields(newForm) {
  const isLost = ({ label }) => typing.typed.has(label) && !newForm.fields.some((field) => field.label === label);
  return { ...newForm, fields: [...newForm.fields, ...(form?.fields.filter(isLost) ?? [])] };
}

async function loadDraft() {
  const [asking, keystrokesBefore] = [typing, keystrokes];
  if (!asking || !form) return;
  const answer = await post("draft", request());
  if (typing !== asking || keystrokes !== keystrokesBefore) return;
  refusal = answer.refusal ?? null;
  draft = refusal ? { ...NO_DRAFT, regions: draft.regions } : answer;
  if (!typing.isUnsaved) showDraft(null);
  else if (draft.faces) showDraft(draft.faces);
  showRegions(draft.regions, (label) => panel.focus(label));
  markRegionsOf(document.activeElement.name);
  render();
}

async function begin(kind) {
  message = null;
  const opening = open(new Typing(typing.piece, kind));
  showDraft([]);
  await opening;
  panel.focus(form?.name_field, true);
}

function discard() {
  const next = afterUnsaved;
  message = null;
  const fresh = new Typing(typing.piece);
  fresh.store();
  open(fresh);
  next?.();
}

function discardNew() {
  afterUnsaved = null;
  discard();
}

async function save(allowFormulas) {
  if (!typing?.isUnsaved || !form) return;
  if (clashes().length) return panel.focus(clashes()[0].label);
  const [saving, sent, next] = [typing, request(), afterUnsaved];
  keystrokes += 1; // a draft that is on its way is of the file before this save
  clearTimeout(draftTimer);
  const answer = await write("save", { ...sent, allow_formulas: allowFormulas });
  if (answer.refusal) return loadDraft();
  saving.saved(sent.texts, answer.piece);
  [form, afterUnsaved] = [{ ...form, version: undefined }, null];
  message = { severity: "done", message: `saved in ${form.file}`, isOfSave: true };
  openPiece(answer.piece);
  await loadForm();
  next?.();
}

async function remove() {
  if (!form) return;
  const [name, siblings] = [form.name, state.decks.find((deck) => deck.pieces.some(isOpenPiece))?.pieces ?? []];
  const index = siblings.findIndex(isOpenPiece);
  const neighbor = siblings[index + 1] ?? siblings[index - 1];
  const answer = await write("delete", request());
  if (answer.refusal) return;
  if (neighbor) openPiece(neighbor.id);
  message = { severity: "done", message: `“${name}” is deleted`, hint: "Undo brings it back" };
  render();
}

const isOpenPiece = (piece) => piece.id === typing.piece;

async function undoLastWrite() {
  const words = undo;
  const answer = await write("undo", request());
  if (answer.refusal) return;
  openPiece(answer.piece);
  message = { severity: "done", message: `undone: ${words}`, piece: answer.piece };
  await loadForm();
}

async function copyKit() {
  if (!form?.can_copy) return;
  message = { severity: "note", message: "copying the kit…" };
  render();
  const answer = await write("copy", request());
  if (answer.refusal) return;
  message = { severity: "done", message: `you are now editing your copy, in ${answer.folder}`, hint: "next time, give that folder to kitgen preview" };
  await loadForm();
}

async function write(action, body) {
  const answer = await post(action, body);
  if ("undo" in answer) undo = answer.undo;
  message = answer.refusal ? { ...answer.refusal, message: `not done: ${answer.refusal.message}` } : null;
  if (answer.refusal?.is_outdated) await loadForm();
  if (typing) render();
  return answer;
}

function whenSaved(next) {
  if (!typing.isUnsaved) return next();
  afterUnsaved = next;
  render();
  panel.buttons.save.focus();
}

// A deletion or an undo is never put off: by then it would hit something other than what was meant.
function onlyIfSaved(work) {
  const asking = typing;
  if (typing.isUnsaved) whenSaved(() => {});
  else inTurn(() => typing === asking && !typing.isUnsaved && work());
}

function render() {
  showEditor(panel, { typing, form, draft, refusal, message, undo, afterUnsaved, onCopy: () => inTurn(copyKit) });
}

document.addEventListener("kitgen:piece", ({ detail: { id, piece } }) => {
  const isEditable = id !== null && !piece.sheet;
  const reading = `${state.run} ${state.reading}`;
  byId("editor").hidden = !isEditable;
  if (!isEditable) {
    typing = message = null;
    byId("large").classList.remove("drafting", "draft-is-old", "has-form");
  } else if (id !== typing?.piece && !typing?.isUnsaved) {
    if (message?.piece !== id) message = null; // word of an undo may come before its piece does
    open(Typing.resumed(id));
  } else if (id !== typing.piece || reading !== formOf) {
    typing.piece = id; // it may have been renamed in the file
    inTurn(reloadForm);
  }
  formOf = reading;
});

document.addEventListener("kitgen:leave", (event) => {
  const { to } = event.detail;
  if (!typing?.isUnsaved || to === typing.piece) return;
  event.preventDefault();
  whenSaved(() => (to ? openPiece(to) : closeLarge()));
});

addEventListener("keydown", (event) => {
  if (!typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  inTurn(() => save(false));
});
addEventListener("beforeunload", (event) => typing?.isUnsaved && event.preventDefault());

// What was typed before a reload comes back into view.
if (Typing.stored()) openPiece(Typing.stored().piece);
