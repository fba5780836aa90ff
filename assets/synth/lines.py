"""What the guards say, and in what mood. Each line tells the player what the guard now thinks."""

from typing import NamedTuple


class Mood(NamedTuple):
    words_per_minute: int
    # On espeak-ng's scale of 0 to 99.
    pitch: int
    # How hard the radio is overdriven.
    drive: float
    # The speech's RMS level in dBFS.
    level: float
    # Whether the radio fails before the last word is out.
    dying: bool = False


WARY = Mood(150, 28, 1.3, -24)
BORED = Mood(155, 18, 1.2, -25)
STERN = Mood(160, 26, 1.6, -22)
URGENT = Mood(175, 44, 2.1, -20)
PAINED = Mood(175, 58, 2.5, -19.5)
DYING = Mood(135, 70, 3.0, -19, dying=True)

TOPICS: dict[str, tuple[Mood, tuple[str, ...]]] = {
    "glimpse": (
        WARY,
        (
            "Is somebody there?",
            "Did something move?",
            "I think I saw something.",
            "Who's that over there?",
        ),
    ),
    "noise": (
        WARY,
        (
            "What was that noise?",
            "I heard something.",
            "Did I hear someone?",
            "Who made that sound?",
        ),
    ),
    "search": (
        STERN,
        (
            "Starting a search.",
            "I know you're in here.",
            "Searching the area.",
            "I'm going to find you.",
        ),
    ),
    "spotted": (
        URGENT,
        ("Intruder! Open fire!", "I see you!", "I've found you!", "Enemy spotted!"),
    ),
    "lost": (
        STERN,
        (
            "Lost the target. Searching.",
            "Where did you go?",
            "I've lost sight of them.",
            "You can't hide for long.",
        ),
    ),
    "dismiss": (
        BORED,
        (
            "Nothing to worry about.",
            "Just my imagination.",
            "No one there after all.",
            "Must have been the wind.",
        ),
    ),
    "give_up": (
        STERN,
        (
            "Search over. Stay alert.",
            "They got away, for now.",
            "No sign. I'll be watching.",
            "Nothing here. Stay sharp.",
        ),
    ),
    "respond": (
        URGENT,
        ("On my way!", "Understood. Moving in!", "I'm coming to help!", "Hold on, I'm coming!"),
    ),
    "door": (
        WARY,
        ("Who opened this door?", "This door should be shut.", "Why is this door open?"),
    ),
    "lamp": (
        WARY,
        ("Why is that light out?", "This light should be on.", "Who turned out the light?"),
    ),
    "body": (
        URGENT,
        ("Man down! Man down!", "One of our men is dead!", "Someone killed a guard!"),
    ),
    "alarm": (
        URGENT,
        ("Going for the alarm!", "I'll sound the alarm!", "I must get to the alarm!"),
    ),
    "beam": (
        STERN,
        ("That beam came from there.", "I'm tracking the beam.", "I saw where that came from."),
    ),
    "trick": (
        STERN,
        ("It's just a ricochet.", "I won't fall for that again.", "It's a trick. Not this time."),
    ),
    "unreachable": (
        STERN,
        ("I can't get over there.", "They're out of my reach.", "I can't follow them there."),
    ),
    "cover": (URGENT, ("Taking cover!", "Moving to cover!", "I need some cover!")),
    "hurt": (PAINED, ("I'm hit!", "I've been hit!", "I'm wounded!")),
    "die": (DYING, ("Aah!", "No!", "Help me!")),
}
