"""The wording: every built-in printed phrase, with the kit's words.yaml laid over it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kitgen.kit.built_in import read_built_in
from kitgen.model.problems import KitError, Location, Problem, did_you_mean, error, nearest, quoted
from kitgen.model.records import Items, Record
from kitgen.model.wording import PLACEHOLDER, PLURAL_FORMS
from kitgen.schema.keys import unknown_key
from kitgen.schema.kinds import described
from kitgen.schema.places import with_spans
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.yaml_file import read_yaml

WordsPath = tuple[str, ...]

FREE_SECTION = "custom"
"""Holds whatever the kit's own layouts want to say."""

_UNUSED_PLACEHOLDERS: dict[WordsPath, set[str]] = {("guide", "end", "events_by_round"): {"counts", "last"}}
"""Placeholders that a kit's phrase may use, though the built-in one does without them."""


def built_in_words(of_games: Iterable[Mapping[str, Any]] = ()) -> dict[str, Any]:
    """With any wording that games bring along."""
    words = {FREE_SECTION: {}, **read_built_in(bundled.LAYOUTS / "words.yaml")}
    for added in of_games:
        words = _with_added(words, added)
    return words


def _with_added(section: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    joined = dict(section)
    for key, entry in added.items():
        joined[key] = _with_added(section.get(key, {}), entry) if isinstance(entry, Mapping) else entry
    return joined


def load_words(files: KitFiles, problems: list[Problem], of_games: Iterable[Mapping[str, Any]] = ()) -> dict[str, Any]:
    words = built_in_words(of_games)
    try:
        if not (path := files.optional("words.yaml") or files.optional("words.yml")):
            return words
        changes, found = read_yaml(path)
    except KitError as failure:
        problems += failure.problems
        return words
    problems += found
    return dict(_laid_over(words, changes, (), Location(display_path(path), 1, 1), problems))


def is_phrase(entry: object) -> bool:
    """Whether it is one thing to say, with or without a plural, and not a section of such things."""
    return isinstance(entry, str) or (isinstance(entry, dict) and "other" in entry and set(entry) <= set(PLURAL_FORMS))


def _laid_over(old: Any, new: Any, path: WordsPath, at: Location, problems: list[Problem]) -> Any:
    """The built-in entry with the kit's changes. Where a change is wrong, the built-in words stay."""
    if is_phrase(old):
        if found := _phrase_problems(old, new, path, at):
            problems += found
            return old
        phrase = with_spans(new, ".".join(path), at)
        return {**old, **phrase} if isinstance(phrase, dict) else phrase
    if new == "":
        return old
    if isinstance(old, list) and isinstance(new, Items):
        return _list_laid_over(old, new, path, at, problems)
    if isinstance(old, dict) and isinstance(new, Record):
        return _section_laid_over(old, new, path, problems)
    hint = "its keys are " + ", ".join(old) if isinstance(old, dict) and old else "see the built-in wording"
    problems.append(error("bad-value", f"{_subject(path)} must be {described(old)}, not {described(new)}", at, hint))
    return old


def _list_laid_over(old: list[Any], new: Items, path: WordsPath, at: Location, problems: list[Problem]) -> list[Any]:
    if len(new) != len(old):
        message = f"{_subject(path)} has {len(new)} entries, where the built-in wording has {len(old)}"
        problems.append(error("bad-value", message, at, "give one for each, in the same order"))
        return old
    return [
        _laid_over(entry, new[index], (*path, str(index + 1)), new.at(index), problems)
        for index, entry in enumerate(old)
    ]


def _section_laid_over(old: dict[str, Any], new: Record, path: WordsPath, problems: list[Problem]) -> dict[str, Any]:
    if path == (FREE_SECTION,):
        return {key: with_spans(value, f"{FREE_SECTION}.{key}", new.at(key)) for key, value in new.items()}
    section = dict(old)
    for key, value in new.items():
        if key in old:
            section[key] = _laid_over(old[key], value, (*path, key), new.at(key), problems)
            continue
        problem = unknown_key(_subject(path), key, old, new.key_at(key))
        if problem.suggestion is None:
            problem = replace(problem, hint=f'{problem.hint}; words of your own go under "{FREE_SECTION}"')
        problems.append(problem)
    return section


def _phrase_problems(old: Any, new: Any, path: WordsPath, at: Location) -> list[Problem]:
    has_plural = isinstance(old, dict)
    text_hint = 'put it in quotes if it begins with "{"'
    if has_plural:
        placeholders = {"n", *PLACEHOLDER.findall(" ".join(old.values()))}
        text_hint += '; a plural has "one" and "other"'
    else:
        placeholders = {*PLACEHOLDER.findall(old), *_UNUSED_PLACEHOLDERS.get(path, ())}
    if has_plural and isinstance(new, Record) and set(new) <= set(PLURAL_FORMS):
        forms = [(form, new.at(key)) for key, form in new.items()]
    else:
        forms = [(new, at)]
    problems = []
    for form, form_at in forms:
        if isinstance(form, str):
            for name in sorted(set(PLACEHOLDER.findall(form)) - placeholders):
                problems.append(_unknown_placeholder(name, placeholders, path, form_at))
        else:
            message = f"{_subject(path)} must be text, not {described(form)}"
            problems.append(error("bad-value", message, form_at, text_hint))
    return problems


def _unknown_placeholder(name: str, placeholders: set[str], path: WordsPath, at: Location) -> Problem:
    typed = "{" + name + "}"
    known = ["{" + each + "}" for each in sorted(placeholders)]
    hint = did_you_mean(typed, known) if known else "this phrase takes none"
    message = f"{_subject(path)} has an unknown placeholder {typed}"
    return Problem("error", "unknown-placeholder", message, at, hint, suggestion=nearest(typed, known))


def _subject(path: WordsPath) -> str:
    return f"wording {quoted('.'.join(path))}" if path else "the wording"
