"""The word lists behind the refusing rules and admission."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


MARKERS = {
    "en": _set(
        "the what how who whom whose when where which why is are were does did can could should would have has had it "
        "you your my i with and of for to this that there from than not be about please"
    ),
    "de": _set(
        "der die das den dem ein eine einen einer ist sind wie wer wann wo warum welche welcher welches ich mein meine "
        "meinen kann gibt und nicht für von mit bei nach zu zum zur im auf wird wurde werden sie ihr wir es kostet hat "
        "keine"
    ),
    "es": _set("el los las una qué cómo cuál cuándo dónde quién cuánto cuántos por para del está puedo fue es de la"),
    "other": _set(
        "le les une est quel quelle combien je pour dans vous il che sono posso della di não uma qual quanto meu het "
        "een wat hoe ik mijn zijn niet jag hur vad och är jeg hvordan hvad hva jak czy się jest nie kuinka mikä nasıl"
    ),
}
"""Frequent words that tell one language in Latin script from another."""

FUNCTION_WORDS = {
    "en": _set(
        "a an the is are am was were be been being do does did have has had will would shall should can could may "
        "might must of in on at to for from by with as into onto about and or but if so than then that this these "
        "those there it its i me my we us our you your he him his she her they them their what which who whom whose "
        "when where why how any some one also just please"
    ),
    "de": _set(
        "der die das den dem des ein eine einen einem einer eines ist sind bin war waren sein wird werden wurde wurden "
        "hat haben habe hatte kann können könnt darf muss soll von vom in im an am auf zu zum zur für mit bei beim aus "
        "als und oder aber wenn dass es ich mich mir mein meine meinen meinem meiner wir uns sie ihr ihre ihren euch "
        "eure du er man sich was wer wen wem welche welcher welches welchen welchem wann wo warum wie auch denn bitte"
    ),
    "es": _set(
        "el la los las un una es son fue está están ser de del en a al por para con y o que qué se su sus lo le mi tu "
        "puede puedes puedo cómo cuál cuándo dónde quién cuánto cuántos hay"
    ),
}
ALL_FUNCTION_WORDS: frozenset[str] = frozenset().union(*FUNCTION_WORDS.values())

COURTESY = _set(
    "hi hello hey greetings good morning afternoon evening team thanks thank thx cheers advance much many lot sorry "
    "excuse quick question help hope appreciated hallo guten tag danke dank vielen kurze frage"
)

NUMBERS = {
    word: str(value)
    for names in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen twenty",
        "null eins zwei drei vier fünf sechs sieben acht neun zehn _ zwölf dreizehn vierzehn fünfzehn sechzehn",
    )
    for value, word in enumerate(names.split())
    if word not in ("one", "null", "_")  # more often a pronoun, or code
} | {
    word: str(30 + 10 * step)
    for names in ("thirty forty fifty sixty seventy eighty ninety hundred", "dreissig vierzig fünfzig sechzig")
    for step, word in enumerate(names.split())
}

CONTRASTS = """
on enable activate | off disable deactivate
in inside within indoor | out outside outdoor
up | down | in | out
through | around | along | across
before prior earlier ago | after later since | during while | until till
above over more greater higher larger bigger longer exceed | below under less fewer lower smaller shorter
most maximum max highest largest biggest greatest longest upper | least fewest minimum min lowest smallest shortest
first earliest initial | second | third | fourth | fifth | last final latest surname | middle | full | next | previous
old older oldest eldest former | new newer newest young younger youngest current
best better | worst worse
cheap cheaper cheapest | expensive dearest
fast faster fastest express | slow slower slowest standard regular
early | late
start begin began begun open launch | end stop finish close shut cease | pause | resume
add | remove delete
increase raise rise grow | decrease reduce lower fall drop
buy bought purchase | sell sold | rent hire lease
send sent | receive
borrow | lend lent
deposit | withdraw withdrawal
credit | debit
arrive arrival | depart departure leave
accept approve allow permit | reject decline deny refuse forbid ban block
win won winner | lose lost loser
born birth | die died death
show | hide
and both | or either
optional | required mandatory compulsory
north northern | south southern | east eastern | west western
left | right
front | back rear
top | bottom
hot warm | cold cool
i me my | you your
he him his man men male boy | she her woman women female girl
father dad | mother mum mom | son | daughter | brother | sister | husband | wife | uncle | aunt | parent | child kid
today | tomorrow | yesterday | tonight
morning | afternoon | evening | night
monday | tuesday | wednesday | thursday | friday | saturday | sunday | weekend | weekday
january | february | march | april | may | june | july | august | september | october | november | december
spring | summer | autumn fall | winter
minute | hour hourly | day daily | week weekly | month monthly | year yearly annual annually | decade | century
half | once | twice double | dozen | thousand | million | billion
red | green | blue | yellow | black | white | grey gray | brown | pink | orange | purple | silver | gold
small | medium | large big
width wide | height high tall | depth deep | length | weight heavy weigh
euro eur | dollar usd | pound gbp lb | yen | franc | kg kilo kilogram | gram | ounce oz
mile | km kilometre kilometer | metre meter | cm centimetre centimeter | mm | inch | foot feet
net | gross
person | people
same identical | similar | different opposite
city town | county | state province | country nation | continent
ein an einschalten aktivieren | aus ab ausschalten abschalten deaktivieren
vor | nach | während | bis | seit
über mehr | unter weniger
mindestens minimal | höchstens maximal
erste ersten erster | zweite zweiten | letzte letzten letzter | nächste nächsten
öffnet öffnen beginnt | schliesst schliessen endet
kaufen | verkaufen | mieten
heute | morgen | gestern
montag montags | dienstag | mittwoch | donnerstag | freitag freitags | samstag samstags | sonntag sonntags
"""
"""On each line, the words between two bars mean about the same, and exclude the others."""

OPPOSING_PREFIXES = _set(
    "un de dis non in im il ir anti re en ex up down over under pre post out sub inter an ab ein aus auf zu ver ent"
)
