import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundedcache.admission import Keep
from groundedcache.admission.reply_kinds import KINDS, WEIGHTS, reply_kind
from groundedcache.decision.query import Query
from groundedcache.experiments.training.reply_kinds import fit, replies
from tests.admission.asking import KEPT, QUESTION, admit


@pytest.mark.parametrize(
    ("text", "keep", "reason"),
    [
        ("Our chat helper is catching its breath. Give it a moment and resend your message.", Keep.NOTHING, "failed"),
        ("No healthy upstream.", Keep.NOTHING, "failed"),
        ("Il servizio non risponde in questo momento.", Keep.NOTHING, "failed"),
        ("That one has me stumped, as my notes are silent on it.", Keep.BRIEFLY, "abstained"),
        ("A colleague will take it from here and get back to you.", Keep.BRIEFLY, "handoff"),
    ],
)
def test_a_reply_needs_no_stock_phrase_to_be_known(text, keep, reason):
    assert admit(text) == (keep, reason)


@pytest.mark.parametrize(
    "text", ["Voit palauttaa lampun postitse.", "Unaweza kurudisha taa kwa posta.", "Μπορείτε να το επιστρέψετε."]
)
def test_a_language_that_was_never_seen_makes_an_answer(text):
    assert admit(text) == KEPT


@given(st.text())
def test_any_text_has_a_kind(text):
    assert reply_kind(Query(QUESTION, ()), text) in (None, *KINDS)


def test_the_weights_are_those_that_the_replies_give():
    shipped, fitted = json.loads(WEIGHTS.read_bytes()), fit(list(replies()))
    unknown = [0] * len(KINDS)
    pairs = (zip(shipped.get(name, unknown), fitted.get(name, unknown), strict=True) for name in shipped | fitted)
    assert max(abs(old - new) for row in pairs for old, new in row) < 0.15
