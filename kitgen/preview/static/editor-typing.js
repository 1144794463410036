// What is typed into one item's form and not saved yet. It outlasts a change on disk, a restart and a reload.

const STORED = "kitgen-typing";

export class Typing {
  // `isNew` is "add" or "duplicate" for an item that is to follow the piece's.
  constructor(piece, isNew = null) {
    Object.assign(this, { piece, isNew });
    this.typed = new Map(); // by label: {text, over}, where `over` is what the file had when it was typed
  }

  static stored() {
    return JSON.parse(sessionStorage.getItem(STORED));
  }

  static resumed(piece) {
    const stored = Typing.stored();
    if (stored?.piece !== piece) return new Typing(piece);
    return Object.assign(new Typing(piece, stored.isNew), { typed: new Map(stored.typed) });
  }

  get isUnsaved() {
    return Boolean(this.isNew) || this.typed.size > 0;
  }

  get texts() {
    return Object.fromEntries([...this.typed].map(([label, { text }]) => [label, text]));
  }

  textOf(field) {
    return this.typed.get(field.label)?.text ?? field.text;
  }

  type(field, text) {
    if (text === field.text) this.typed.delete(field.label);
    else this.typed.set(field.label, { text, over: this.typed.get(field.label)?.over ?? field.text });
    this.store();
  }

  // Whether the file's own text for this field has changed under what is typed.
  clashesWith(field) {
    return this.typed.has(field.label) && this.typed.get(field.label).over !== field.text;
  }

  keepOver(field) {
    this.typed.get(field.label).over = field.text;
    this.store();
  }

  // After a save, only what was typed since it began is left.
  saved(texts, piece) {
    for (const [label, text] of Object.entries(texts)) {
      if (this.typed.get(label)?.text === text) this.typed.delete(label);
      else this.typed.set(label, { text: this.typed.get(label)?.text ?? text, over: text });
    }
    Object.assign(this, { piece, isNew: null });
    this.store();
  }

  store() {
    if (this.isUnsaved) sessionStorage.setItem(STORED, JSON.stringify({ ...this, typed: [...this.typed] }));
    else sessionStorage.removeItem(STORED);
  }
}
