"""Whether a text speaks of a time that moves with the clock."""

import re

from groundedcache.primitives.unicode import visible

_SPACED = (
    # English
    r"(?<!for )(?<!buy )(?<!what )now(?! known| called| on\b)|nowadays",
    r"(?:to|2)days?|tonight|tonite|tom+or+ow|tmrw?|yesterday|currently|presently",
    r"recently|lately|upcoming|ago",
    r"at (?:the moment|present)|so far|(?<!up )to date|these days|ytd|too late",
    r"(?:at this (?:time|hour)|this (?:early|late)|coming up|of the day|soon|already|open (?:later|atm)|rn)(?=\W*$)",
    r"(?:is|are|has|have) \w+(?: \w+){0,4} yet",
    r"(?<!the )(?:this|next|last|coming) (?:\w+ )?(?:moment|morning|afternoon|evening|night|weekend|season|semester"
    r"|spring|summer|autumn|fall|winter|christmas|easter|hour|week|month|quarter|year|\w{3,6}day"
    r"|january|february|march|april|june|july|august|september|october|november|december)s?",
    r"the (?:next|last|past|coming) (?:\w+ ){0,2}(?:minute|hour|day|week|weekend|month|quarter|year)s?(?! of| after)",
    r"(?:when|what time|what day)(?: is|'s| does| will) (?:the|your|my|our) next",
    r"in (?:half an hour|(?:\w+ ){1,2}(?:minutes|hours))|^(?!how m).{0,80} in an hour",
    r"(?:on|open|free) in (?:\w+ ){1,2}(?:day|week)s?",
    r"(?:how long|much longer|how many \w+|how much time) (?:\w+ ){0,4}(?:until|till|left|to go|since)",
    r"what(?:'s| is) the (?:time|date)(?![ -]\w)|(?:time|day|date|month|year)(?: of the week)? (?:is it|it is)",
    r"(?<!my )current (?!(?:working|directory|folder|file|branch|line|user|password|account|is|does|draw)\b)\w+",
    r"still (?:open|closed|available|valid|on|in stock|down|time|\w+ing(?=\W*$)|running)|latest news",
    # German
    r"jetzt|heut\w*|(?<!guten )(?<!am )(?<!jeden )morgen|übermorgen|morgig\w+|(?:vor)?gestern|gestrig\w+|derzeit\w*",
    r"zur ?zeit|momentan\w*|aktuell\w*|gerade|im (?:moment|augenblick)|kürzlich|demnächst|wie spät|wie ?viel uhr ist",
    r"(?:diese|nächste|letzte|kommende|vergangene|vorige)[mnrs]? (?:\w+ )?"
    r"(?:woche|wochenende|monat|quartal|jahr|nacht|abend|stunde|sommer|winter|\w*tag|mittwoch)(?:e?n|e)?",
    r"(?:wie lange|tage|stunden|wochen) (?:\w+ ){0,4}(?:noch|bis)|noch (?:geöffnet|offen)",
    r"vor \w+ (?:stunde|tage|woche)n?",
    # Spanish
    r"ahora|ahorita|hoy|(?<!la )mañana|(?:ante)?ayer|anoche|actualmente|recientemente|todavía",
    r"qu[eé] (?:hora|d[ií]a) es",
    r"(?:est[ea]|pr[oó]xim[oa]s?) (?:momento|noche|tarde|semana|fin de semana|mes|año|verano|invierno|d[ií]as"
    r"|lunes|martes|miércoles|jueves|viernes|sábado|domingo)",
    r"(?:semana|mes|año) (?:que viene|pasad[oa]|pr[oó]xim[oa])|cu[aá]nt[oa]s? (?:\w+ )?(?:faltan?|quedan?)",
    r"hace \w+ (?:hora|d[ií]a|semana)s?|(?:el|la) \w+ actual",
    # French. In German, "hier" means here.
    r"maintenant|aujourd'?hui|(?:après-)?demain|actuel(?:le|lement|s|les)?|récemment|quelle heure est|quel jour sommes",
    r"(?:ce|cet|cette) (?:moment|matin|soir|nuit|après-midi|semaine|week-?end|mois|année|été|hiver|\w{3,6}di|dimanche)",
    r"(?:semaine|week-?end|mois|an|année|\w{3,6}di|dimanche) (?:prochaine?|dernier|dernière)",
    r"il y a \w+ (?:heure|jour)s?",
    r"(?:avant-|d')hier|hier (?:soir|matin)|(?:étai\w+|ai|avez|la|le|les|qui|quel\w*|passé)\b[^.?!]{0,60}\bhier",
    r"(?:jours|heures|temps) (?:reste\w*|avant)|encore ouverte?s?",
    # The commonest words of some other languages.
    r"oggi|domani|ieri|adesso|stasera|hoje|amanhã|ontem|agora|vandaag|vanavond|gisteren|dzisiaj|dziś|jutro|teraz",
    r"idag|imorgon|bugün|yarın|şimdi|сегодня|завтра|вчера|сейчас|اليوم|غدا|الآن|आज",
)
_UNSPACED = (
    r"[今明昨后後前][天晚]|[今明昨][日早夜年朝週月]|去年|(?<![出体表发实呈展])[现現]在|目前|[当當]前|此刻|最近|刚才",
    r"[本这這上下][个個]?(?:[周週月]|星期|礼拜|季度)|[还還](?:有|剩|要)(?:多少天|[几幾]天|多久)|[来先][週月]|오늘|내일|어제|지금|현재",
)
_RELATIVE_TIME = re.compile(rf"\b(?=\w)(?:{'|'.join(_SPACED)})\b")
_RELATIVE_TIME_UNSPACED = re.compile("|".join(_UNSPACED))
_OWN_PAST = re.compile(
    r"(?:^|(?<=[.,;!?] ))(?:recently |lately |(?:\w+ ){1,4}ago )?(?:i|my|we|our)\b"
    r"(?:(?!\b(?:wh\w+|how|if|want\w*|need\w*|like|look\w*)\b)[^.,;!?]){1,200}+(?=[.,;!] .{0,500}\?)"
)
"""A clause that tells of the asker, before their question."""


def about_now(text: str) -> bool:
    """True of "Is it open tonight?" and "How many days until Easter?", but not of "Is it open on Mondays?"."""
    plain = " ".join(visible(text).lower().split())
    if _RELATIVE_TIME.search(plain) and _RELATIVE_TIME.search(_OWN_PAST.sub(_timeless, plain)):
        return True
    return not plain.isascii() and bool(_RELATIVE_TIME_UNSPACED.search(plain))


def _timeless(clause: re.Match[str]) -> str:
    """Whenever someone says "I fell two days ago", it is two days since they fell, so the answer does not move."""
    return re.sub(r"\b(?:recently|lately|ago)\b", "_", clause[0])
