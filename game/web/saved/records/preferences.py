"""The preferences that a visitor can set. Adding one here is enough to save and post it."""

from game.web.http.language import LANGUAGES

# Each preference's values, the default first.
PREFERENCES = {
    "theme": ("system", "light", "dark"),
    "motion": ("system", "reduced", "full"),
    "speed": ("normal", "slow", "fast"),
    "sound": ("no", "yes"),
    "vibration": ("no", "yes"),
    "pad": ("yes", "no"),
    "letters": ("yes", "no"),
    "keep": ("yes", "no"),  # KEEP_GAMES can change this default.
    "turned": ("no", "yes"),
    "language": ("browser", *LANGUAGES),
}
