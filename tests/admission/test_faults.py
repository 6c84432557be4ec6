import pytest

from groundedcache.admission import Keep, admit_all
from groundedcache.answers import Answer
from groundedcache.decision.query import Query
from tests.admission.asking import KEPT, admit


@pytest.mark.parametrize("finish", [None, "stop", "STOP", "COMPLETE", "completed", "eos", "end_turn", "stop_sequence"])
def test_finished(finish):
    assert admit("30 days", finish_reason=finish) == KEPT


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        *(({"finish_reason": name}, "truncated") for name in ("length", "max_tokens", "MAX_TOKENS", "incomplete")),
        *(({"finish_reason": name}, "failed") for name in ("content_filter", "refusal", "SAFETY", "never heard of")),
        *(({"finish_reason": name}, "tool_use") for name in ("tool_calls", "tool_use", "TOOL_CALL")),
        ({"used_tools": True}, "tool_use"),
        ({"confidence": 0.49}, "low_confidence"),
        ({"confidence": float("nan")}, "low_confidence"),
    ],
)
def test_what_the_client_reports(fields, reason):
    assert admit("30 days", **fields) == (Keep.NOTHING, reason)


@pytest.mark.parametrize(
    "text", ["", " \n", "\u200b", "\ufeff\u2060 \u00ad", "\u3164", "\x00", "<think>Hm.</think>\n", "…", "null"]
)
def test_nothing_to_see(text):
    assert admit(text) == (Keep.NOTHING, "empty")


@pytest.mark.parametrize(
    "text",
    [
        "We are having trouble right now. Try again in a minute.",
        "Sorry, something went wrong. If it happens again, contact us.",
        "Oops! I’m currently experiencing technical difficulties.",
        "The service is temporarily unavailable.",
        "Our assistant is taking a break. Please try again later.",
        "I apologize, but I encountered an error while processing your request.",
        "I'm unable to process your request at the moment.",
        "We're down for maintenance and will be back soon.",
        "Our systems are overloaded.",
        "I couldn't reach the knowledge base.",
        "Rate limit reached.",
        "An error occurred, so tell us if it keeps happening.",
        "The gateway failed to get a reply.",
        "Oops, that did not go as planned.",
        "Der Assistent ist vorübergehend außer Betrieb.",
        "Error: upstream connect error",
        "openai.APITimeoutError: Request timed out.",
        '{"error": {"message": "overloaded"}}',
        "503 Service Unavailable",
        "Send the lamp back within\n\n[Error: connection lost]",
        "Leider ist ein Fehler aufgetreten. Bitte versuchen Sie es später erneut.",
        "Estamos teniendo problemas. Inténtalo de nuevo en unos minutos.",
        "Une erreur s'est produite. Veuillez réessayer.",
        "系统繁忙，请稍后再试。",
    ],
)
def test_outage_notices(text):
    assert admit(text) == (Keep.NOTHING, "failed")


@pytest.mark.parametrize(
    "text",
    [
        "If something went wrong with your order, send it back.",
        "That message means the service is unavailable. Try again later.",
        "No, we don't work weekends.",
        "Return it! Thanks for your message, and have a wonderful, sunny, restful weekend.",
        "Sorry that you are having trouble! Send it back within 30 days.",
        "Send it back within 30 days. If the page is slow, try again later.",
    ],
)
def test_answers_about_trouble_are_no_notices(text):
    assert admit(text) == KEPT


@pytest.mark.parametrize(
    ("text", "passage"),
    [
        ("It returns 429 Too Many Requests.", "Past the limit, the API returns 429 Too Many Requests."),
        ("The upload fails with a timeout.", "A slow upload fails with a timeout."),
    ],
)
def test_an_error_that_the_evidence_speaks_of_is_an_answer(text, passage):
    assert (admit(text, passage, question="What does it return?"), admit(text).reason) == (KEPT, "failed")


@pytest.mark.parametrize("text", ["Connection error.", "429 Too Many Requests"])
def test_a_bare_notice_is_one_even_where_the_evidence_names_it(text):
    assert admit(text, "Retry after a connection error, or on 429 Too Many Requests.").reason == "failed"


def test_the_evidence_may_advise_trying_again():
    assert admit("It is locked. Try again in 15 minutes.", "When locked, wait 15 minutes and try again.") == KEPT


@pytest.mark.parametrize(
    "text",
    [
        "Take 2 tablets daily, but",
        "Send it back within",
        "The price of a label is",
        "You have 30 days,",
        "Here are the steps:",
        "You have 30 days. However",
        "You have 30 days, but...",
        "You can send it back as long as you",
        "Run this:\n~~~bash\nprint label",
        "You have 30 days. Print the label and put the la",
        "You have 30 days. After that we",
        "You have 30 days.\n\nTo start, print the label and put the lamp in its orig",
        "To return the lamp you print a label, put it in its box and take it to the nearest po",
        "You have 30 days (counted from deliv",
        "You have **30 da",
        "Steps:\n1. Print the label\n2.",
        "Steps:\n- Print the label\n- Take it to the",
        "You have 30 days.\n\n## Costs",
        "| what | cost |\n|---|---|\n| label | 4.9",
        "Run this:\n```bash\nprint label",
        '{"days": 30, "label": "4.9',
        "<think>The user wants to return a lamp.",
        "Sie haben 30 Tage Zeit, aber",
        "Tienes 30 días para",
        "Vous avez 30 jours, mais",
        "您可以在30天内退货，但是",
        "You have 30 days \ud83d",
        "<think>\udc00</think>You have 30 days.",
    ],
)
def test_visibly_cut_off(text):
    assert admit(text) == (Keep.NOTHING, "truncated")


@pytest.mark.parametrize(
    "text",
    [
        "30 days",
        "the rowing club",
        "yes",
        "Yes, you can",
        "yes it is",
        "turn it off",
        "Send the lamp back within 30 days",
        "You need:\n- the lamp\n- its box, with all of the packing and the cable that came in it when it first arrived",
        "You have 30 days. Write to help@example.org",
        "You have 30 days. Hope that helps",
        "You have 30 days. Have a really lovely day 😊",
        "You have 30 days :)",
        "You have 30 days.\n\nSource: returns",
        "You have 30 days.\n\nBest regards,\nThe team",
        "```\nlabel\n```",
        "~~~\nlabel\n~~~",
        "30天",
    ],
)
def test_complete_without_a_full_stop(text):
    assert admit(text) == KEPT


@pytest.mark.parametrize(
    "text",
    [
        "Action: search",
        "Action: look up the order",
        "Thought: I need the policy.\nAction: Search[returns]",
        "I should look.\n**Action:** search\n**Action Input:** returns",
        "Thought: look\nAction: search the docs\nObservation: 30 days\nFinal Answer: 30 days.",
        'I will look.\nAction:\n```\n{"action": "search", "action_input": "returns"}\n```',
        '<tool_call>{"name": "search"}</tool_call>',
        '[TOOL_CALLS] [{"name": "search"}]',
        '{"name": "search", "arguments": {"q": "lamp"}}',
        '{\n  "arguments": {"q": "lamp"},\n  "name": "search"\n}',
        '<function=search>{"q": "lamp"}</function>',
        '[search(query="lamp")]',
        '{"tool": "search", "query": "lamp"}',
        "```tool_code\nsearch()\n```",
    ],
)
def test_tool_calls_as_text(text):
    assert admit(text) == (Keep.NOTHING, "tool_use")


def test_a_manual_may_name_an_action():
    assert admit("Cause: the lamp is broken.\nAction: send it back within 30 days.") == KEPT


@pytest.mark.parametrize(
    "passage",
    ["and then the lamp goes back to the", "Error: the service is unavailable.", "Action: restart", "I don't know."],
)
def test_a_passage_may_stand_in_for_an_answer(passage):
    assert admit(passage, passage) == admit(f"According to the manual: {passage}", passage) == KEPT


def test_the_papers_rule_keeps_everything():
    assert admit_all(Query("Why?"), Answer("", "length")) == KEPT


def test_a_quoted_error_is_a_notice_unless_the_question_brought_it():
    assert admit('The request ended with "internal server error".').reason == "failed"
    asked = 'Why do I see "internal server error"?'
    assert admit('You see "internal server error" after a restart.', question=asked).reason is None
