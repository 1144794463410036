"""The wording: every built-in printed phrase, with the kit's words.yaml laid over it."""

from typing import Any

from kitgen.kit.built_in import read_built_in
from kitgen.kit.keys import described
from kitgen.model.problems import KitError, Location, Problem, did_you_mean, error, quoted
from kitgen.model.records import Items, Record
from kitgen.model.wording import PLACEHOLDER, PLURAL_FORMS
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles, shown
from kitgen.sources.yaml_file import read_yaml

FREE_SECTION = "custom"
"""Holds whatever the kit's own layouts want to say."""


def built_in_words() -> dict[str, Any]:
    return {FREE_SECTION: {}, **read_built_in(bundled.LAYOUTS / "words.yaml")}


def load_words(files: KitFiles, problems: list[Problem]) -> dict[str, Any]:
    words = built_in_words()
    try:
        if not (path := files.optional("words.yaml") or files.optional("words.yml")):
            return words
        changes, found = read_yaml(path)
    except KitError as failure:
        problems += failure.problems
        return words
    problems += found
    return _changed(words, changes, (), Location(shown(path), 1, 1), problems) if changes != "" else words


def is_phrase(entry: object) -> bool:
    """Whether it is one thing to say, with or without a plural, and not a section of such things."""
    return isinstance(entry, str) or (isinstance(entry, dict) and "other" in entry and set(entry) <= set(PLURAL_FORMS))


def _changed(old: Any, new: Any, path: tuple[str, ...], at: Location, problems: list[Problem]) -> Any:
    name = f"wording {quoted('.'.join(path))}" if path else "the wording"
    if is_phrase(old):
        faults = _phrase_faults(name, old, new, at)
        problems += faults
        return old if faults else {**old, **new} if isinstance(new, dict) else new
    if new == "":
        return old
    if isinstance(old, list) and isinstance(new, Items):
        if len(new) == len(old):
            return [_changed(old[i], new[i], (*path, str(i + 1)), new.at(i), problems) for i in range(len(old))]
        message = f"{name} has {len(new)} entries, where the built-in wording has {len(old)}"
        problems.append(error("bad-value", message, at, "give one for each, in the same order"))
        return old
    if not (isinstance(old, dict) and isinstance(new, Record)):
        hint = "its keys are " + ", ".join(old) if isinstance(old, dict) and old else "see the built-in wording"
        problems.append(error("bad-value", f"{name} should be {described(old)}, but is {described(new)}", at, hint))
        return old
    if path == (FREE_SECTION,):
        return new
    changed = dict(old)
    for key, value in new.items():
        if key in old:
            changed[key] = _changed(old[key], value, (*path, key), new.at(key), problems)
        else:
            hint = did_you_mean(key, old)
            hint += "" if hint.startswith("did you mean") else f'; words of your own go under "{FREE_SECTION}"'
            problems.append(error("unknown-key", f"{name} has an unknown key {quoted(key)}", new.key_at(key), hint))
    return changed


def _phrase_faults(name: str, old: Any, new: Any, at: Location) -> list[Problem]:
    plural = isinstance(old, dict)
    known = set(PLACEHOLDER.findall(" ".join(old.values()) if plural else old)) | ({"n"} if plural else set())
    if plural and isinstance(new, Record) and set(new) <= set(PLURAL_FORMS):
        forms = [(form, new.at(key)) for key, form in new.items()]
    else:
        forms = [(new, at)]
    faults = []
    for form, place in forms:
        if not isinstance(form, str):
            hint = 'put it in quotes if it begins with "{"' + ('; a plural has "one" and "other"' if plural else "")
            faults.append(error("bad-value", f"{name} should be text, but is {described(form)}", place, hint))
            continue
        for unknown in sorted(set(PLACEHOLDER.findall(form)) - known):
            hint = did_you_mean(f"{{{unknown}}}", [f"{{{each}}}" for each in sorted(known)])
            message = f"{name} has an unknown placeholder {{{unknown}}}"
            faults.append(error("unknown-placeholder", message, place, hint if known else "this phrase takes none"))
    return faults
