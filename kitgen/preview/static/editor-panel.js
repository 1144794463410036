// Draws the editor beside the large faces: its buttons, its notices and its fields.

import { byId, element, isOutdated, setText } from "/dom.js";
import { button, createRow, noticeItem, setValue } from "/editor-fields.js";

const FORMULA = {
  severity: "warning",
  message: "a spreadsheet would take this for a formula when it opens the file",
  hint: "begin with another character, or save it anyway",
};

export class Panel {
  // `on` has a function for each button, and for `input`, `focus`, `keepMine` and `takeTheirs`.
  constructor(on) {
    this.on = on;
    this.rows = [];
    const words = { add: "Add", duplicate: "Duplicate", remove: "Delete", undo: "Undo", discard: "Discard", save: "Save" };
    this.buttons = Object.fromEntries(Object.entries(words).map(([name, each]) => [name, button(each, on[name], name)]));
    const { add, duplicate, remove, undo, discard, save } = this.buttons;
    save.title = "Ctrl-S";
    this.place = element("p", "place");
    this.status = Object.assign(element("p", "status"), { role: "status" });
    this.notices = Object.assign(element("ul", "notices"), { ariaLive: "polite" });
    this.fields = element("div", "fields");
    this.help = Object.assign(element("p", "field-help"), { ariaHidden: true });
    const onFocus = (input) => {
      setText(this.help, input?.closest(".field")?.querySelector(".help").textContent ?? "");
      on.focus(input?.name);
    };
    this.fields.addEventListener("focusin", ({ target }) => onFocus(target));
    this.fields.addEventListener("focusout", () => onFocus(null));
    byId("editor").ariaLabel = "Fields";
    byId("editor").append(
      element("div", "tools", add, duplicate, remove, undo),
      this.fields,
      element("div", "foot", this.help, this.notices, element("div", "saving", element("div", "", this.status, this.place), discard, save)),
    );
  }

  focus(label, selects = false) {
    const { input } = this.rows.find((row) => row.field.label === label) ?? {};
    if (!input) return;
    input.closest("details")?.setAttribute("open", "");
    input.focus();
    if (selects) input.select?.();
    else input.setSelectionRange?.(input.value.length, input.value.length);
  }

  setLocked(isLocked) {
    for (const control of this.fields.querySelectorAll("input, textarea, select, button")) control.disabled = isLocked;
  }

  // The inputs are kept where only their texts differ, so that the caret stays.
  showForm(form, typing) {
    const fields = form?.fields ?? [];
    const shape = [fields.map(({ text, ...rest }) => [rest, text.includes("\n")]), form?.read_only, typing.isNew];
    if (isOutdated(this.fields, shape)) this.createRows(fields, Boolean(form?.read_only), typing);
    this.rows.forEach((row, index) => {
      row.field = Object.assign(row.field, fields[index]);
      setValue(row.input, typing.textOf(row.field));
    });
    setText(this.place, form ? `${form.file}, line ${form.line}` : "");
  }

  createRows(fields, isReadOnly, typing) {
    const { name, selectionStart, selectionEnd } = this.fields.contains(document.activeElement) ? document.activeElement : {};
    this.rows = fields.map((field, index) => createRow({ ...field }, index, isReadOnly, this.on.input));
    const isFirst = ({ field }) => field.is_typed || field.required || typing.isNew === "add" || typing.typed.has(field.label);
    const further = isReadOnly ? [] : this.rows.filter((row) => !isFirst(row)).map(({ row }) => row);
    this.help.hidden = isReadOnly || !fields.some((field) => field.help || field.is_list);
    this.fields.replaceChildren(...this.rows.filter(isFirst).map(({ row }) => row));
    if (further.length) this.fields.append(element("details", "", element("summary", "", "More fields"), ...further));
    for (const { input, field } of this.rows) setValue(input, typing.textOf(field));
    this.focus(name);
    if (name) document.activeElement.setSelectionRange?.(selectionStart, selectionEnd);
  }

  // `general` are the notices of no one field, as elements.
  showProblems(problems, formulas, general, typing) {
    for (const { field, input, notices, row } of this.rows) {
      const own = problems.filter((problem) => problem.field === field.label);
      if (formulas.includes(field.label)) own.push(FORMULA);
      if (field.refusal) own.push({ ...field.refusal, severity: "note" });
      input.ariaInvalid = own.some((problem) => problem.severity === "error");
      row.classList.toggle("unsaved", typing.typed.has(field.label));
      row.classList.toggle("needed", field.required && !input.value.trim());
      if (!isOutdated(notices, [own, typing.clashesWith(field) && field.text])) continue;
      notices.replaceChildren(...own.map((problem) => noticeItem(problem)));
      if (typing.clashesWith(field)) notices.prepend(this.clashItem(field));
      if (row.contains(document.activeElement)) row.scrollIntoView({ block: "nearest" });
    }
    if (isOutdated(this.notices, general.map((item) => item.textContent))) this.notices.replaceChildren(...general);
  }

  clashItem(field) {
    const notice = { severity: "error", message: "this has changed in the file too. There it now reads:", hint: `“${field.text}”\n` };
    return noticeItem(notice, button("Keep mine", () => this.on.keepMine(field)), button("Take the file’s", () => this.on.takeTheirs(field)));
  }

  showButtons({ canWrite, isUnsaved, undo, saveWords, status }) {
    const { buttons } = this;
    for (const name of ["add", "duplicate", "remove"]) buttons[name].disabled = !canWrite;
    buttons.undo.disabled = !undo;
    buttons.undo.title = undo ? `Undo ${undo}` : "";
    buttons.discard.hidden = !isUnsaved;
    buttons.save.ariaDisabled = !(canWrite && isUnsaved); // it keeps the focus after a save
    buttons.save.hidden = !canWrite && !isUnsaved;
    setText(buttons.save, saveWords);
    setText(this.status, status);
  }
}
