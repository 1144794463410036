// Shows the state that editor.js keeps: the form, its notices and buttons, and whether the card beside it is current.

import { byId } from "/dom.js";
import { button, noticeItem } from "/editor-fields.js";
import { showNewName } from "/large.js";

function messageToShow({ message, typing }, problems) {
  if (!message?.isOfSave) return message;
  if (typing.isUnsaved) return null;
  const hasError = problems.some((problem) => problem.severity === "error");
  return hasError ? { severity: "warning", message: `${message.message}, with an error to mend` } : message;
}

function generalNotices(editor, problems) {
  const { draft, form, afterUnsaved, onCopy } = editor;
  const notices = problems.filter((problem) => !problem.field).map((problem) => noticeItem(problem));
  if (!draft.is_printed) notices.push(noticeItem({ severity: "note", message: "as it stands, this is not printed" }));
  if (form?.read_only) {
    const offer = form.can_copy ? [button("Copy the kit, and edit that", onCopy)] : [];
    notices.push(noticeItem({ ...form.read_only, severity: "note", hint: form.can_copy ? "" : form.read_only.hint }, ...offer));
  }
  const said = messageToShow(editor, problems);
  if (said) notices.push(noticeItem(said));
  if (afterUnsaved) notices.push(noticeItem({ severity: "warning", message: "save or discard your changes first" }));
  return notices;
}

export function showEditor(panel, editor) {
  const { typing, form, draft, refusal, message, undo } = editor;
  const isRepeated = refusal && message?.message.endsWith(refusal.message) && !refusal.field;
  const problems = [...draft.problems, ...(refusal && !isRepeated ? [{ ...refusal, severity: form ? "error" : "note" }] : [])];
  const { isUnsaved } = typing;
  const isOld = isUnsaved && (Boolean(refusal) || draft.faces === null);
  byId("large").classList.toggle("drafting", isUnsaved);
  byId("large").classList.toggle("draft-is-old", isOld);
  byId("large").classList.toggle("has-form", Boolean(form));
  const nameField = form?.fields.find((field) => field.label === form.name_field);
  showNewName(typing.isNew && nameField ? typing.textOf(nameField) : null);
  panel.showForm(form, typing);
  panel.setLocked(false);
  panel.showProblems(problems, draft.formulas, generalNotices(editor, problems), typing);
  panel.showButtons({
    canWrite: Boolean(form && !form.read_only),
    isUnsaved,
    undo,
    saveWords: draft.formulas.length ? "Save anyway" : "Save",
    status: { add: "New, not saved", duplicate: "A copy, not saved" }[typing.isNew] ?? (isUnsaved ? "Not saved" : ""),
  });
}
