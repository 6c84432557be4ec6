"""The bundled, model-written help pages of a fictional shop.

Each file in helpdesk_data/ holds the pages of one scope. A page has:

- `text`.
- `questions`: sets of look-alikes, each mapping a gold answer to its wordings. The members of a set are one another's
  traps. A quantity's gold is the bare number, because token F1 counts "60 days" as agreeing with "30 days".
- `changes`: a gold answer and its replacement. Each is one revision of the original text.
- `other_edits`: the same, for words that no question asks about.
- `like` and `answers`: the page takes another page's questions, with other gold. Without a text of its own it takes
  that page's too, with the answers replaced.
"""

from collections.abc import Collection, Iterator, Mapping
from importlib.resources import files
from typing import Any

from groundedcache.errors import InputError
from groundedcache.scope import Scope
from groundedcache.workloads.dataset import Dataset, Document, Question, Revision, Turn
from groundedcache.workloads.datasets.bundled import read_yaml
from groundedcache.workloads.text import replace_words

# A page comes after the one that it is `like`.
_PARTS = ("policies", "products", "staff", "second_tenant", "british", "german")

_Page = dict[str, Any]


def load(sources: Collection[str] | None = None) -> Dataset:
    """With `sources`, only the questions on those pages. All pages are still searched."""
    pages: dict[str, _Page] = {}
    for part in map(_read, _PARTS):
        for source, page in part["pages"].items():
            inherited = _inherit(pages[page["like"]], page["answers"]) if "like" in page else {}
            pages[source] = inherited | page | {"scope": Scope(**part["scope"])}
    questions = [question for source, page in pages.items() for question in _questions(source, page)]
    questions += [question for pair in _read("follow_ups") for question in _follow_ups(pair, pages)]
    if sources is not None:
        if isinstance(sources, str) or not sources or not pages.keys() >= set(sources):
            raise InputError(f"dataset.sources must be a list of some of these pages: {', '.join(pages)}.")
        questions = [question for question in questions if question.sources[0] in sources]
    return Dataset(
        name="helpdesk",
        documents=tuple(_document(source, page["text"], page["scope"]) for source, page in pages.items()),
        questions=tuple(questions),
        revisions=tuple(revision for source, page in pages.items() for revision in _revisions(source, page, questions)),
        origin="model-written help pages of a fictional shop" + (f", {len(questions)} questions" if sources else ""),
        fitted="verified's rules",
    )


def _read(name: str) -> Any:
    return read_yaml(files(__package__) / "helpdesk_data" / f"{name}.yaml")


def _inherit(original: _Page, answers: Mapping[str, str]) -> _Page:
    sets = [{answers[gold]: alike[gold] for gold in alike if gold in answers} for alike in original["questions"]]
    return {"text": replace_words(original["text"], answers), "questions": sets}


def _document(source: str, text: str, scope: Scope) -> Document:
    return Document(source, text, tenant=scope.tenant, locale=scope.locale, permission=scope.permission)


def _questions(source: str, page: _Page) -> Iterator[Question]:
    for number, alike in enumerate(page["questions"], 1):
        intents = [f"{source}/{number}.{member}" for member in range(1, len(alike) + 1)]
        for intent, (gold, (text, *paraphrases)) in zip(intents, alike.items(), strict=True):
            traps = tuple(other for other in intents if other != intent)
            yield Question(intent, text, gold, (source,), tuple(paraphrases), traps, page["scope"], group=source)


def _follow_ups(pair: Mapping[str, Any], pages: Mapping[str, _Page]) -> Iterator[Question]:
    for number, (text, (standalone, *golds)) in enumerate(pair["follow_ups"].items(), 1):
        for opening, gold in zip(pair["openings"], golds, strict=True):
            source = opening["source"]
            yield Question(
                intent=f"{source}/follow-up-{number}",
                text=text,
                gold=gold,
                sources=(source,),
                scope=pages[source]["scope"],
                history=(Turn("user", opening["user"]), Turn("assistant", opening["assistant"])),
                standalone=standalone.replace("<name>", opening["name"]),
                group=source,
            )


def _revisions(source: str, page: _Page, questions: list[Question]) -> Iterator[Revision]:
    for old, new in (page.get("changes", {}) | page.get("other_edits", {})).items():
        answers = {q.intent: new for q in questions if q.sources == (source,) and q.gold == old}
        yield Revision(source, replace_words(page["text"], {old: new}), answers)
