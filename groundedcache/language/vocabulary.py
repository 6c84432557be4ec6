"""Units and number words, and the capitalised words that are not names."""

from groundedcache.language.lexicon import ALL_FUNCTION_WORDS, NUMBERS

_UNITS = """
time 0.001 ms millisecond milliseconds 毫秒
time 1 second seconds sec secs sekunden segundos secondes 秒
time 60 minute minutes min mins minuten minutos 分钟
time 3600 hour hours hr hrs stunde stunden hora horas heure heures 小时
time 86400 day days tag tage tagen werktage werktagen día días dias jour jours giorni dagen 天
time 604800 week weeks woche wochen semana semanas semaine semaines 周
time 2629800 month months monat monate monaten mes meses mois 个月
time 31557600 year years jahr jahre jahren año años ans
length 0.001 mm
length 0.01 cm centimeters centimetres
length 1 m meter meters metre metres metros mètres 米
length 1000 km kilometer kilometers kilometres 公里
length 0.0254 inch inches zoll
length 0.3048 ft foot feet
length 1609.34 mile miles mph meilen millas
mass 0.001 mg
mass 1 g gram grams gramm 克
mass 1000 kg kilo kilos kilogram kilograms 公斤
mass 28.35 oz ounce ounces
mass 453.6 lb lbs
volume 1 ml
volume 1000 l liter liters litre litres
volume 3785 gallon gallons
data 1 byte bytes
data 1e3 kb kib kilobytes
data 1e6 mb mib megabytes
data 1e9 gb gib gigabytes
data 1e12 tb tib terabytes
heat 1.8 c celsius
heat 1 f fahrenheit
euro 1 € eur euro euros 欧元
euro,dollar 0.01 cent cents céntimos centimes
dollar 1 $ usd dollar dollars dólares 美元
sterling 1 £ gbp
sterling 0.01 pence p
yuan 1 ¥ 元
share 1 % percent prozent
date 1 月
"""
_ROWS = [line.split() for line in _UNITS.strip().splitlines()]
UNITS = {name: names[0] for _, _, *names in _ROWS for name in names}
CONVERSIONS = {name: ({*kinds.split(",")}, float(size), 32 if name == "f" else 0) for kinds, size, name, *_ in _ROWS}
"""For each unit: what it may measure, its size, and where its scale starts."""

SCALES = {"hundred": 1e2, "thousand": 1e3, "k": 1e3, "million": 1e6, "millionen": 1e6, "millones": 1e6, "m": 1e6}
SCALES |= {"millions": 1e6, "billion": 1e9, "bn": 1e9, "十": 10, "百": 1e2, "千": 1e3, "万": 1e4, "亿": 1e8}


def _counted(*series: str) -> dict[str, int]:
    return {word: value for words in series for value, word in enumerate(words.split(), 1) if word != "_"}


MONTH = "月"
"""The unit of a month of the year, which is read as its number."""
MONTHS = _counted(
    "january february march april _ june july august september october november december",
    "januar februar märz _ _ juni juli _ _ oktober _ dezember",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier février mars avril _ juin juillet août septembre octobre novembre décembre",
)
NUMBER_WORDS = (
    {word: int(value) for word, value in NUMBERS.items()}
    | MONTHS
    | _counted(
        "one twice _ _ may _ _ _ _ _ _ dozen",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "jan feb mar apr mai jun jul aug sep oct nov dec",
        "uno dos tres cuatro cinco seis siete ocho nueve diez _ doce _ catorce quince",
        "un deux trois quatre cinq six sept huit neuf dix onze douze _ quatorze quinze",
    )
    | {"treinta": 30, "trente": 30, "noon": 12, "midnight": 12}
)

NOT_NAMES = frozenset(
    # Words that open a sentence before a comma, and then those that are capitalised anywhere.
    """yes no sure okay well now next then last first second third also however therefore thus hence instead otherwise
    meanwhile moreover furthermore nevertheless nonetheless overall still yet again plus rather together altogether
    today here often sometimes later earlier afterward once alas anyway indeed note remember sorry thanks hello hi hey
    great good right correct true false nope yep yeah oh ah oops hmm wow perfect alright careful relax look see wait
    done let sadly granted agreed understood beware caution warning important best worse long alone regards cheers
    ja nein klar gern gerne hallo danke leider natürlich übrigens also nun gut genau achtung sicher kurz
    sí claro hola gracias además primero luego después entonces así bueno vale ahora perfecto recuerda
    oui non bonjour merci ensuite enfin puis cependant toutefois ainsi alors sinon voilà attention donc désolé
    certo sì ciao sim não olá depois nee natuurlijk helaas tak nie niestety oczywiście evet hayır nej herr frau
    i monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays
    sundays mon tue wed thu fri sat sun english internet wi fi
    faq pdf url api sdk cli http https html json yaml xml csv sql sms pin gps usb
    cpu ram sso vat atm asap fyi dr mr mrs ms st rd ave usa united states u get post put mail
    step option note tip source sources document passage section support team customer service ihnen ihrem ihrer ihres
    """.split()  # noqa: SIM905
).union(ALL_FUNCTION_WORDS, NUMBER_WORDS, UNITS)
