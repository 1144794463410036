// Builds elements. Content only ever goes in as text.

export const byId = (id) => document.getElementById(id);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const flag = (kind, words = kind) => element("span", `flag ${kind}`, words);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// A screen reader says a live region again whenever its text is set.
export function setText(target, words) {
  if (target.textContent !== words) target.textContent = words;
}

// Whether `data` differs from what was last given for this element, which then has to be drawn again.
const lastData = new WeakMap();
export function isOutdated(target, data) {
  const spelled = JSON.stringify(data);
  if (lastData.get(target) === spelled) return false;
  lastData.set(target, spelled);
  return true;
}

// Makes a parent's children match a list, keeping those whose key is still there: focus and scroll stay put.
export function match(parent, entries, keyOf, create, update) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = entries.map((entry, index) => {
    const key = String(keyOf(entry, index));
    const child = old.get(key) ?? create(entry);
    old.delete(key);
    if (child.dataset.key !== key) child.dataset.key = key;
    update(child, entry);
    return child;
  });
  for (const gone of old.values()) gone.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
