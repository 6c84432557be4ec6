"""How notices, non-answers and examples are worded: English first, then German, Spanish, French and Chinese.

All are matched against lower case.
"""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_I = r"\b(?:i|we)(?:'m|'re|'ll|'ve| am| are| was| will| have| do| did| can| could| \w+ly)*"
_SOURCES = r"(?:context|document\w*|passages?|text|sources?|evidence|information|articles?|knowledge base)"
_STAFF = r"(?:agent|human|person|colleague|team|specialist|representative|support|service|someone|advis[eo]r)s?"

OUTAGE = _any(
    rf"{_I} (?:\w+ ){{0,3}}(?:having|experiencing|encounter\w+|r[au]n into|hit) (?:\w+ ){{0,3}}"
    r"(?:trouble|difficult|issue|problem|error|outage|demand|traffic|snag)",
    rf"{_I} ?(?:n?'t|not|unable to) (?:reach|connect to) ",
    r"(?:n't|not|unable to) (?:generate an? (?:answer|re[ps])|access .{0,40}(?:right now|at the moment))",
    r"\bsomething(?: has|'s)? (?:went|gone) wrong",
    r"\berror (?:has )?occurred|\bthere was an? (?:\w+ )?(?:error|problem|issue)",
    r"\b(?:service|server|system|model|assistant|backend|api|we)s?(?: is| are|'re)? (?:\w+ly )?"
    r"(?:unavailable|not available right|down\b|offline|overloaded|busy|at capacity|not responding|under\w* maint)",
    r"(?:unable to|n't|not|failed to) (?:process|complete|generate|handle) (?:your|the|an?|this|that) re(?:quest|sp)",
    r"\btechnical (?:difficult|issue|problem)|\binternal (?:server )?error|\bbad gateway|\bgateway time",
    r"\btoo many requests|\b(?:limit|quota) (?:exceeded|reached)",
    r"\b(?:request|connection) (?:has |was )?(?:timed out|timeout\W*\Z|failed|refused|reset|lost|error)",
    r"\A\W*(?:\w*(?:error|exception)(?: code| \d+)?\"?(?::|\W*\Z)|traceback \()",
    r"fehler (?:ist )?aufgetreten|schiefge|technische\w* (?:problem|störung|schwierig)",
    r"(?:dienst|server|system) ist (?:\w+ ){0,2}(?:nicht (?:verfügbar|erreichbar)|überlastet)",
    r"(?:producido|ocurrido|ocurrió|produjo) un error|algo (?:salió|ha ido) mal|servicio no (?:está )?disponible",
    r"(?:problemas|dificultades) técnic|teniendo (?:problemas|dificultades)",
    r"erreur (?:s'est produite|est survenue)|(?:problème|difficulté)s? technique|service (?:\w+ ){0,2}indisponible",
    r"(?:系统|服务器?)(?:繁忙|暂时?不可用|异常|错误)|出错了",
)
TRY_AGAIN = _any(
    r"(?:try(?: \w+){0,2} again|retry|(?:check|come(?! back soon)) back)(?: a \w+)? "
    r"(?:later|shortly|soon|in an?\b|in \d)",
    r"please (?:try again|retry)",
    r"später (?:noch|erneut|wieder)|(?:nuevo|nuevamente|[ae]rlo|ntalo) más tarde|réessaye[rz]|稍后[再重]试",
    r"riprova|novamente mais tarde|later opnieuw|попробуйте позже",
)
MEANING = _any(r"\b(?:means?|indicates?|bedeutet|signifi\w+)\b", "表示")
CONDITION = _any(r"\b(?:if|when|whenever|wenn|falls|si|cuando)\b", "如", MEANING.pattern)
"""An answer that explains an error, or offers a hand-off, has one."""

ABSTENTION = _any(
    rf"{_I} ?(?:n?'t|not|unable|no) (?:\w+ ){{0,4}}?"
    r"(?:know|sure|certain|aware|answer|find|locate|see any|say|tell|determine|confirm|idea|info|access|details|data)",
    r"\bi(?: can|'m| am) ?(?:n?'t|not|unable) (?:\w+ ){0,2}(?:help|assist|provide)",
    rf"\b{_SOURCES}(?: \w+){{0,3}} (?:does|do|did)(?: not|n't) (?:\w+ ){{0,2}}"
    r"(?:say|mention|contain|specify|provide|state|include|cover|address|answer)",
    r"\b(?:(?:not|n't) enough|insufficient|no)(?: \w+)? (?:information|mention)",
    r"\bcan ?not be (?:answered|determined)|\b(?:outside|beyond) (?:of )?my",
    rf"(?:(?:not|n't) (?:\w+ ){{1,2}}in|\bnothing (?:\w+ ){{0,3}}in|\bnone of) the (?:\w+ )?{_SOURCES}",
    r"^\W*(?:unanswerable|unknown|no idea|not sure|no answer|n/a|do(?: not|n't) know)\W*$",
    r"^\W*(?:no (?:\w+ )?(?:results?|documents?) found|not (?:found|stated|mentioned|specified))\W*$",
    r"\bwei(?:ß|ss) (?:\w+ ){0,3}nicht|keine (?:\w+ )?(?:ahnung|information|angabe)",
    r"\bnicht (?:beantworten|sagen|sicher\b)",
    r"\bno (?:lo sé|sé|lo se)\b|\bno (?:\w+ ){1,4}información|no puedo (?:responder|ayudar)|no estoy segur",
    r"\bne (?:le )?sais pas|(?:pas|aucune) (?:\w+ |d'){0,2}information",
    r"\bne (?:peux|suis) pas (?:\w+ ){0,4}(?:répondre|aider)",
    r"不知道|不清楚|不确定|无法(?:回答|确定|找到)|(?:没有|未)(?:找到|提[到及]|.{0,12}信息)",
    r"\bnon lo so|\bnão sei|\bweet (?:het |ik )?niet|не знаю|[わ分]かりません",
)
HANDOFF = _any(
    rf"(?:{_I}|\blet me|^\W*) ?(?:now |just |going to )?(?:transferr?(?:ing)? you"
    r"|(?:transferr?|connect|hand|pass|put|forward|escalat)(?:e|ed|ing)? (?:you|this|your \w+) (?:\w+ )?(?:to|with)"
    rf" (?:\w+ ){{0,3}}{_STAFF}|(?:opened|created|raised) a (?:\w+ )?ticket|get (?:you )?(?:an? )?{_STAFF})",
    rf"^\W*(?:\w+ ){{0,5}}{_STAFF} will be (?:right )?with you",
    r"\bich (?:verbinde|leite) (?:sie|dich|ihre)",
    r"\b(?:te|le) (?:paso|pongo|transfiero|comunico) (?:con|a|en)",
    r"\bje vous (?:transfère|mets en relation|passe)",
    r"(?:为您|正在)转接|转人工",
)
REFERRAL = _any(
    r"^\W*(?:for (?:this|that)\W+)?(?:please |you(?:'ll| will)? need to )?(?:contact|reach out to|speak (?:to|with)) "
    rf"(?:\w+ ){{0,3}}{_STAFF}(?: for (?:\w+ ){{0,3}}(?:help|assistance|this))?\W*$"
)
ASIDE = _any(
    r"^\W*(?:hmm+|well|ok|okay|sure|of course|unfortunately|however|hallo|hola|bonjour|您好|你好)?\W*$",
    r"^\W*(?:hi|hello|hey)\b",
    r"\b(?:sorry|apolog|afraid|thank|question|understand|happy to|glad to|help|assist|let me|feel free|moment)",
    r"\bi(?:'ve| have)? (?:\w+ )?(?:look|search|check|review)|\bas an ai",
    r"\b(?:only|just) (?:cover|discuss|mention|describe|contain)",
    r"\b(?:recommend|suggest|contact|reach|consult|check|try|ask|(?:could|can|would) you|you (?:may|might|could))",
    r"\b(?:leid|dank|frage|bitte|wenden|siento|gracias|pregunta|favor|recomiendo|désolé|merci|veuillez)",
    r"抱歉|谢谢|建议|请",
)
"""A clause of courtesy, of advice to ask elsewhere, or about the search itself."""
BUT = r"(?:(?:but|however|though|that said|still|aber|allerdings|pero|sin embargo|mais|cependant)\b|但|不过)"

EXAMPLE = _any(
    r"(?P<enough>\b(?:suppose|imagine|let's say|say you|angenommen|supongamos|supposons)\b|假设|^\W*say "
    r"|\b(?:example|beispiel|ejemplo|exemple)\b[^.:,]{0,30}(?::|$)|\be\.g\.,? [`\W\d]"
    r"|\b(?:like|such as|named|called) [`\"“]|\ban? \w+ named )",
    r"\b(?:example|instance|e\.g\.|would|beispiel|ejemplo|exemple)|'d |例如|比如",
)
SUPPOSITION = _any(
    r"\b(?:if|wenn|bei|si|avec|con|to set|an? \W?\d)|\b(?:example|instance)\b.*(?:would|'d |`)|如果|:\W*$"
)
"""Where the cue of an example is not `enough`, its sentence needs this too."""
STAND_IN = _any(
    r"\b(?:your own|(?:is|are|with|for) your|placeholder|example|sample|assum|i(?:'ve)? (?:chose|pick|used|made up))",
    r"\b(?:replac|swap|adjust|ersetz|sustitu|reempla[zc]|remplac)",
)
"""The sentence leaves a name in a code block to the reader."""

OPEN_END = _any(
    r"(?:[,:(\[{、—]|, so|\s[-–&=+]|但是?|而且|因为|如果|[和或])\Z",
    r"(?<![\w'/.-])(?:and|but|or|however|because|if|unless|although|whether|the|an?|of|to|with|within|from|than|your|our|their"
    r"|its|for|at|by|into|as|which|we|they|when|until|note that|(?:as|if|that|when) (?:you|it)"
    r"|(?<!it )(?<!there )(?<!they )(?<!you )(?<!we )(?:is|are|was|will|must|should|can|be|has)"
    r"|und|aber|oder|weil|dass|wenn|der|die|das|den|dem|eine[mnr]?|für|von|innerhalb"
    r"|y|pero|porque|que|el|los|las?|una?|del?|para|con"
    r"|et|mais|ou|les?|des|une|du|pour|dans|avec)\Z",
)
"""A mark or a word that no sentence ends with."""
