import re
from itertools import product
from random import Random

import pytest

from adapters.telegram.draw import alert
from bot.features import COMMANDS
from bot.rules import (
    GAMES,
    HANDS,
    Accept,
    Bid,
    Call,
    Claim,
    Exact,
    Liar,
    Reroll,
    Split,
    Sum,
    View,
    apply,
    begin,
    legal_moves,
    make_rules,
    spell,
    stream,
)
from bot.screens import LANGUAGES, Name, Screen, plain, say, spans
from bot.screens.answers.hearing import is_move, meant
from bot.screens.games import display_of
from bot.screens.language import text as catalogues
from bot.screens.language import vocabulary
from bot.screens.language.reading import read_move
from bot.screens.language.text import ENGLISH, catalogue, joined, language_for
from bot.screens.language.typed import read_line
from bot.screens.words import move_words
from tests.features import needs

each_language = pytest.mark.parametrize("language", LANGUAGES)

COUNTS = (0, 1, 2, 5, 11, 21)
SLOT, COMMAND = re.compile(r"\{(\w+)\}"), re.compile("`([^`]+)`")
TYPED = {
    "zh-hant": {"3x4": "三個四|我喊3個4點", "2x6 sole": "兩個六齋", "liar": "抓|唬爛|開佢", "split 0": "劈"},
    "fr": {"21x1": "vingt et un as", "17x2": "dix-sept deux", "claim three-kind": "un brelan"},
    "de": {
        "21x6": "einundzwanzig Sechsen",
        "3x5": "drei Fünfer|3 5er",
        "claim low-straight": "kleine Strasse",
    },
    "pt": {"22x6": "vinte e dois senas", "1x6": "um seis|uma sena", "claim four-kind": "uma quadra"},
    "zh": {
        "3x4": "三个四|3个4|三个四点|3个4点|我叫三个4",
        "2x6 sole": "两个六斋",
        "12x5": "十二个五",
        "21x1": "二十一个幺",
        "sum 11": "十一|总和十一点",
        "liar": "开|开！|我不信",
        "reroll 2 5": "重摇二五",
        "reroll": "保留|不重摇",
    },
    "es": {
        "3x4": "tres cuatros|3 cuatros|Hay al menos tres cuadras",
        "2x1": "dos ases|dos unos",
        "1x6": "un seis",
        "16x2": "dieciséis doses|dieciseis doses",
        "31x3 sole": "treinta y un treses en seco",
        "sum 7": "siete|suma de siete",
        "liar": "dudo|¡Mentiroso!",
        "exact": "calzo|calza",
        "claim three-kind": "un trío|trio",
        "claim full-house": "full|un full|full house",
        "reroll 2 5": "relanzar dos y cinco",
    },
    "ru": {
        "3x4": "три четвёрки|Три четверки|3 четвёрки",
        "1x1": "одна единица|ставлю одну единицу",
        "20x2": "двадцать двоек",
        "22x6 sole": "двадцать две шестёрки соло",
        "sum 7": "семь|сумма семь",
        "liar": "не верю|Врёшь!",
        "accept": "верю",
        "reroll 2 5": "перебросить двойку и пятёрку",
    },
}


def entries(language, *prefixes):
    found = catalogue(language)[0].items()
    return {key: forms for key, forms in found if key.startswith(prefixes or "")}


def filled(key, filler, n):
    slots = SLOT.findall(catalogue(ENGLISH)[0][key.partition("@")[0]][0])
    return say(key, **{slot: n if slot == "n" else filler for slot in slots})


def fits_an_alert(text, language):
    return alert(Screen([tuple(spans(text, language))]), "") is not None


@each_language
def test_the_keys_slots_and_plural_forms_match_english(language):
    english, plural = entries(ENGLISH), catalogue(language)[1]
    assert {key.partition("@")[0] for key in entries(language)} <= english.keys()
    for key, forms in entries(language).items():
        slots = set(SLOT.findall(english[key.partition("@")[0]][0]))
        assert all(set(SLOT.findall(form)) == slots for form in forms), key
        assert len(forms) == 1 or ("n" in slots and len(forms) == len(set(map(plural, COUNTS)))), key


@each_language
def test_every_form_renders_without_stray_markup(language):
    for (key, forms), n in product(entries(language).items(), COUNTS):
        words = [span for span in spans(filled(key, "x", n), language) if isinstance(span, str)]
        assert not re.search(r"[][{}*`<>|\\]", "".join(words)), key
        assert all(form.count("*") % 2 == 0 for form in forms), key


@each_language
def test_descriptions_settings_and_labels_are_short_enough(language):
    for prefixes, most in ((("command", "argument."), 100), (("button.",), 24), (("hand.", "preset."), 14)):
        for key in entries(language, *prefixes):
            assert len(plain(filled(key, "", 1), language)) <= most, key
    for setting, value in product(entries(language, "setting."), entries(language, "value.")):
        assert len(plain(say(setting, value=say(value)), language)) < 80, (setting, value)


@needs("tournaments")
@each_language
def test_answers_to_taps_fit_an_alert(language):
    for key, n in product(entries(language, "no.", "done.", "how.", "dms.", "forget."), COUNTS):
        assert fits_an_alert(filled(key, Name("x" * 23), 10**17 + n), language), key  # both 23 wide


@each_language
def test_reasons_for_an_illegal_move_fit_an_alert(language):
    bid, sole = move_words(Bid(60, 6)), move_words(Bid(10, 6, sole=True))
    reasons = [
        say("illegal.no-raise", bid=sole, standing=sole, rule=say(rule))
        for rule in entries(language, "short.raise.", "short.aces", "short.sum", "short.ones", "short.answer")
    ]
    reasons += [filled(key, bid, 60) for key in entries(language, "illegal.", "example.")]
    for reason in reasons:
        assert fits_an_alert((reason, " ", say("works.or-liar", moves=joined([bid] * 3))), language), reason


@needs("tournaments")
@each_language
def test_quoted_commands_are_real(language):
    for key, forms in entries(language).items():
        for line in set(COMMAND.findall(" ".join(forms))) - {"quit"}:  # the terminal's own word
            command, arguments = read_line(COMMANDS, line)
            assert command.name != "bid" or read_move(str(arguments["move"])), key


@each_language
def test_the_lists_of_names(language):
    for key, (names,) in entries(language, "name.computers", "name.alias-").items():
        assert len(set(names.split(", "))) == len(entries(ENGLISH)[key][0].split(", ")), key


@each_language
def test_whatever_the_bot_prints_can_be_typed_back(language):
    bids = [Bid(*bid) for bid in product((1, 2, 5, 11, 21, 60), range(1, 7), (False, True))]
    moves = [*bids, *map(Sum, range(2, 13)), *map(Claim, HANDS), Liar(), Exact(), Accept()]
    for move in moves:
        assert read_move(plain(move_words(move), language)) == move


@each_language
def test_and_so_can_the_moves_of_each_game(language):
    random = Random(1)
    for game, variant in GAMES.items():
        for preset in variant.presets.values():
            dice = stream(random.randbytes(8))
            state, _ = begin(make_rules(game, preset), min(3, variant.most_players), dice)
            for _ in range(12):
                if not (legal := legal_moves(view := state.view)):
                    break
                for move in [*legal[-3:], *(legal if variant.one_cup else random.choices(legal, k=4))]:
                    sent = meant(view, display_of(view.rules).typed(view, move))
                    assert sent == (Split(0) if isinstance(move, Split) else move)
                    assert move == Reroll() or meant(view, plain(move_words(move, game), language)) in (
                        sent,
                        isinstance(move, Bid)
                        and not view.ones_wild
                        and Bid(move.quantity, move.face, sole=True),
                    )
                state = apply(state, random.choice(legal[:3] + legal[-1:]), dice).game


@pytest.mark.parametrize("language", sorted(TYPED.keys() & LANGUAGES))
def test_moves_as_people_say_them(language):
    for spelled, texts in TYPED[language].items():
        for text in texts.split("|"):
            move = read_move(text)
            assert move and spell(move) == spelled, text


@each_language
def test_typed_words_count_to_sixty_and_name_real_games(language):
    numbers = {read_move(phrase) for phrase, _ in vocabulary.entries(language, "numbers")}
    assert numbers >= set(map(Sum, [*range(1, 21), 30, 40, 50, 60] if language == ENGLISH else range(1, 61)))
    assert all(dict(vocabulary.entries(language, part)) for part in vocabulary.PARTS)
    assert {game.split()[0] for _, game in vocabulary.entries(language, "games")} <= GAMES.keys()


def test_typed_words_never_clash():
    meanings: dict[str, str] = {}
    for language, part in product(LANGUAGES, vocabulary.PARTS):
        for phrase, meaning in vocabulary.entries(language, part):
            assert meanings.setdefault(phrase, meaning) == meaning, (language, phrase)


@pytest.mark.parametrize("language", ["zh", "zh-hant"])
def test_the_chinese_has_no_latin_words(language):
    for key, (form,) in entries(language).items():
        words = SLOT.sub("", COMMAND.sub("", form)).replace("liarsdice verify", "")
        assert not re.search("[A-Za-z]", words), key


@pytest.mark.parametrize(
    ("language", "hints"),
    [
        ("zh-hant", "zh-TW zh-HK zh_MO zh-Hant zh-hant-CN"),
        ("zh", "zh zh-CN zh-hans zh-Hans-HK"),
        ("pt", "pt pt-BR pt-br pt-PT"),
        ("fr", "fr fr-CA"),
        ("de", "de de-AT"),
        ("en", "en-HK ja tw"),
    ],
)
def test_a_platforms_locale_picks_the_nearest(language, hints):
    assert set(map(language_for, hints.split())) == {language}


def test_a_missing_line_falls_back_to_english(monkeypatch):
    lines, plural = catalogue("fr")
    english = catalogue(ENGLISH)
    lacking = {key: forms for key, forms in lines.items() if key not in ("count.dice", "about.quick@bar")}
    monkeypatch.setattr(
        catalogues, "catalogue", lambda code, brief: (lacking, plural) if code == "fr" else english
    )
    assert plain(say("count.dice", n=0), "fr") == "0 dice"  # by English's plural rule
    assert plain(say("time.hours", n=0), "fr") == "0 heure"
    assert plain(say("about.quick@bar"), "fr") == lines["about.quick"][0]
    del lacking["about.quick"]
    assert plain(say("about.quick@bar"), "fr") == plain(say("about.quick@bar")) != plain(say("about.quick"))


@each_language
def test_a_brief_catalogue_is_the_part_that_every_language_needs(language):
    whole, brief = catalogue(language)[0], catalogue(language, brief=True)[0]
    assert {"language", "command.start", "game.bar"} <= brief.keys()
    assert brief.items() <= whole.items()
    assert len(brief) < len(whole) / 5


def test_counting_aloud_and_a_rough_number_are_not_bids():
    view = View(make_rules("classic"), (5, 5), 1, 0, calls=(Call(1, Bid(1, 2)),))
    talk = ("un deux trois", "Un, deux, trois !", "ein zwei", "ein, zwei")
    assert [line for line in talk if is_move(view, line)] == []
    assert all(is_move(view, line) for line in ("un deux", "deux trois", "eine Zwei", "ein Zweier"))
