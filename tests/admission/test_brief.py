import pytest

from groundedcache.admission import Keep
from groundedcache.language.relative_time import about_now
from tests.admission.asking import KEPT, admit


@pytest.mark.parametrize(
    "text",
    [
        "I don't know.",
        "unanswerable",
        "Sorry, I don’t have any information about lamps.",
        "The context does not mention lamps.",
        "Based on the provided documents, I cannot answer that.",
        "Great question! I looked through everything. Unfortunately, I couldn't find that. Please contact support.",
        "I'm not sure, but you could ask in the shop.",
        "There is no information on lamps here. The documents are about chairs.",
        "That isn't covered in the provided documents.",
        "<think>Nothing here.</think>I do not know.",
        "Das weiß ich leider nicht.",
        "Dazu liegen mir keine Informationen vor.",
        "No lo sé.",
        "Désolé, je ne sais pas.",
        "抱歉，我不知道。",
    ],
)
def test_abstentions(text):
    assert admit(text) == (Keep.BRIEFLY, "abstained")


@pytest.mark.parametrize(
    "text",
    [
        "Let me connect you with a human agent.",
        "That is one for our specialists. I'm transferring you now.",
        "I've escalated this to our support team.",
        "An agent will be with you shortly.",
        "Please contact customer support.",
        "Ich verbinde Sie mit einem Mitarbeiter.",
        "Te paso con un agente.",
        "Je vous transfère à un conseiller.",
        "正在为您转接人工客服。",
    ],
)
def test_hand_offs(text):
    assert admit(text) == (Keep.BRIEFLY, "handoff")


def test_a_hand_off_that_the_application_reports():
    assert admit("One moment.", handoff=True) == (Keep.BRIEFLY, "handoff")


@pytest.mark.parametrize(
    "text",
    [
        "You have 30 days. I don't know whether that includes holidays.",
        "You have 30 days, but I can't say how long the refund takes.",
        "You have 30 days, though the documents don't say from when.",
        "Please send it back within 30 days. I'm not sure about the box.",
        "I don't know about lamps, but returns are accepted by post.",
        "The documents do not mention lamps. All returns are accepted for 30 days.",
        "Send it back by post. Contact support if it is damaged.",
        "Send it back by post. If you like, I'll connect you with an agent.",
        "We do not provide boxes.",
        "Write to help@example.org",
        "Please contact support at help@example.org.",
    ],
)
def test_an_answer_with_a_caveat_or_an_offer(text):
    assert admit(text) == KEPT


@pytest.mark.parametrize(
    "question",
    [
        "Is the shop open today?",
        "What's on TONIGHT?",
        "Will it arrive tomorrow?",
        "What are this week's offers?",
        "Are you open next Monday?",
        "Is it currently in stock?",
        "What is the current wait?",
        "How many days until Easter?",
        "How long until you close?",
        "Are you still open?",
        "Has my parcel shipped yet?",
        "What time is it?",
        "What time is the next ferry?",
        "Does a tour leave in an hour?",
        "Is anyone at the desk at this time?",
        "Has the bakery shut already?",
        "Are you still delivering?",
        "Will it rain tommorow?",
        "What changed in the last 7 days?",
        "What did I order three days ago?",
        "Show my orders from last week",
        "I need the figures from two days ago. Where are they?",
        "My question is what changed recently, can you say?",
        "I fell last week. Is the clinic open today?",
        "I heard that it changed. Who was recently elected?",
        "Habt ihr heute geöffnet?",
        "Kommt das Paket morgen?",
        "Was läuft nächste Woche?",
        "Wie viele Tage sind es noch bis Ostern?",
        "¿Abren mañana?",
        "¿Qué ofertas hay esta semana?",
        "¿Cuántos días faltan para Navidad?",
        "Êtes-vous ouverts aujourd’hui ?",
        "Le magasin était ouvert hier ?",
        "Que se passe-t-il la semaine prochaine ?",
        "今天开门吗？",
        "下周有活动吗？",
        "离春节还有多少天？",
    ],
)
def test_questions_about_now(question):
    assert admit("Yes.", question=question) == (Keep.BRIEFLY, "about_now")


@pytest.mark.parametrize(
    "question",
    [
        "Are you open on Mondays?",
        "What time do you open?",
        "What is the time-out?",
        "I already paid. Where is my receipt?",
        "Do you offer next day delivery?",
        "What is the last day of the month for paying?",
        "How do I list the current directory?",
        "Can I pay with buy now, pay later?",
        "How do I know that it snowed?",
        "I bought it three weeks ago. Can I return it?",
        "My knee has been sore lately, is that normal?",
        "Guten Morgen! Kann ich hier parken?",
        "¿Abren por la mañana?",
        "错误出现在哪里？",
    ],
)
def test_questions_about_any_time(question):
    assert not about_now(question)


def test_a_follow_up_inherits_the_time_of_the_last_user_message_only():
    earlier = [("user", "Are you open today?"), ("assistant", "Yes.")]
    assert admit("Yes.", question="And the café?", history=earlier) == (Keep.BRIEFLY, "about_now")
    later = [*earlier, ("user", "Do you sell lamps?"), ("assistant", "Yes. Anything else today?")]
    assert admit("Yes.", question="And chairs?", history=later) == KEPT


def test_an_invented_detail_outweighs_a_brief_stay():
    assert admit("I don't know, Kim.", question="Are you open today?").keep is Keep.NOTHING
