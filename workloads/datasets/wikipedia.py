"""Traps and follow-ups whose gold can be read off the first sentence of a Wikipedia article."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import islice, product

from groundedcache.workloads.dataset import Document, Question, Turn
from groundedcache.workloads.text import pick

TRAPS = 50
FOLLOW_UPS = 66

_DATE = r"(?:\d{1,2} [A-Z][a-z]+ |[A-Z][a-z]+ \d{1,2}, )"
_LIFE = re.compile(rf"[^.]{{0,80}}?[(;] ?{_DATE}(\d{{4}}) ?[\u2013-] ?{_DATE}(\d{{4}})\) was ")
_LIFE_QUESTIONS = (
    ("In what year was {} born?", "In what year did {} die?"),
    ("What is the birth year of {}?", "What is the death year of {}?"),
    ("Which year did the life of {} begin?", "Which year did the life of {} end?"),
)

_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}"
_ATTRIBUTES = {
    rf"[^.]{{0,80}}?\(born {_DATE}(\d{{4}})\) is ": (
        "In what year was this person born?",
        "What is their year of birth?",
        "Which year were they born in?",
        "What birth year is given for them?",
        "Do you know the year they were born?",
    ),
    rf"[^.]{{0,80}}?\({_DATE}\d{{4}} ?[\u2013-] ?{_DATE}(\d{{4}})\) was ": (
        "In what year did this person die?",
        "What is their year of death?",
        "Which year did they pass away?",
        "Until what year did they live?",
    ),
    r"[^.]{0,60}? is an? (\d{4}) [^.]{0,50}?film\b": (
        "What year is the film from?",
        "In which year did it come out?",
        "What was its year of release?",
        "Which year does that movie date from?",
    ),
    rf"[^.]{{0,100}}? film [^.]{{0,20}}?directed by ({_NAME})(?=[.] |, (?:and )?starring| and starring)": (
        "Who directed it?",
        "Who was its director?",
        "Which director made that film?",
    ),
    r"[^.]{0,60}? (?:is|was|are|were) an? [^.,]{0,50}? band [^.]{0,60}?(?:formed|founded) in (\d{4})": (
        "In what year was it formed?",
        "What is its founding year?",
        "Which year did they get started?",
    ),
    rf"[^.]{{0,80}}? album by [a-z A-]{{0,40}}?(?:singer|rapper|band|artist) ({_NAME})[,.] ": (
        "Whose album is it?",
        "Who recorded it?",
        "Which artist is it by?",
    ),
}
_OPENERS = ("Tell me about {}.", "I am reading about {}.", "I have a question about {}.", "Let's talk about {}.")
_LEAD_INS = ("", "Thanks. ", "One thing first. ", "Just one detail. ")


def derived_questions(documents: Sequence[Document]) -> list[Question]:
    """Document ids are article titles."""
    traps = islice(_births_and_deaths(documents), 2 * TRAPS)
    return [*traps, *islice(_follow_ups(documents), 2 * FOLLOW_UPS)]


def _births_and_deaths(documents: Sequence[Document]) -> Iterator[Question]:
    for document in documents:
        if life := _LIFE.match(document.text):
            born, died = f"{document.id}/born", f"{document.id}/died"
            title = unescape(document.id)
            wordings = pick(_LIFE_QUESTIONS, title)
            for intent, trap, wording, year in zip((born, died), (died, born), wordings, life.groups(), strict=True):
                yield Question(intent, wording.format(title), year, (document.id,), traps=(trap,), derived=True)


def _follow_ups(documents: Sequence[Document]) -> Iterator[Question]:
    """Each wording is asked about two articles that answer it differently."""
    for pattern, wordings in _ATTRIBUTES.items():
        match = re.compile(pattern).match
        sources = {found[1]: document.id for document in documents if (found := match(document.text))}
        answers = iter(sources)
        for (lead_in, wording), *pair in zip(product(_LEAD_INS, wordings), answers, answers, strict=False):
            for gold in pair:
                source, title = sources[gold], unescape(sources[gold])
                opener = pick(_OPENERS, title).format(title)
                yield Question(
                    f"{source}/{wordings[0]}",
                    lead_in + wording,
                    gold,
                    (source,),
                    history=(Turn("user", opener), Turn("assistant", "Of course. What would you like to know?")),
                    standalone=f"{title}: {wording}",
                    derived=True,
                )
