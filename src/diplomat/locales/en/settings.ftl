### Settings. setting-NAME is a setting's label, and setting-NAME-VALUE one of its choices.

settings-group-reading = Words and cards
settings-group-play = Play
settings-group-table = Table
settings-group-planning = Planning
settings-group-access = Comfort
settings-group-coach = Coach

setting-language = Language
setting-language-auto = As the browser
settings-translations = The translations were made by a language model, and native speakers have not reviewed them yet. To correct one, see docs/languages.md in the program’s source.
setting-englishRanks = English letters on the cards: J, Q, K, A
setting-largeIndices = Extra large ranks and suits
setting-pack = Suits
setting-pack-two = Two colours
setting-pack-four = Four colours

setting-oneTap = One tap moves a card
settings-oneTap-help = Otherwise, tap a card and then a pile.
setting-autoplay = Safe autoplay
settings-autoplay-help = Cards go to the foundations by themselves, but only when that can never cost the game.
setting-carryRuns = Carry a run through spaces
settings-carryRuns-help = Drag or tap a run, and it moves card by card if there are enough empty { ROW(form: "plural") }.
setting-shortcuts = Keys carry runs too
settings-shortcuts-help = Otherwise, a key moves exactly one card.

setting-layout = Layout
settings-layout-help = Columns lie as in Klondike. Wings are rows on both sides of the foundations.
setting-layout-columns = Columns
setting-layout-wings = Wings
setting-layout-auto = Wings if wide
setting-mirrored = Mirrored, for the left hand
setting-back = Card back
setting-back-compass = Blue compass
setting-back-lattice = Red lattice
setting-back-laurel = Green laurel
setting-back-stars = Purple stars
setting-felt = Cloth
setting-felt-green = Green
setting-felt-blue = Blue
setting-felt-wine = Red
setting-felt-slate = Grey
setting-felt-sand = Sand
setting-scheme = Light or dark
setting-scheme-auto = Automatic
setting-scheme-light = Light
setting-scheme-dark = Dark
setting-clock = Show the clock
setting-sound = Soft sounds

setting-lightTwin = Light a card’s twin
settings-lightTwin-help = The same card from the other pack turns blue when you point at a card or pick it up.
setting-lightNeeded = Light the cards that the foundations need
setting-lightNeeded-never = Never
setting-lightNeeded-pointing = When pointing
setting-lightNeeded-always = Always
setting-dockWaste = Keep the waste in view
settings-dockWaste-help = All the cards that you drew and have not played.
setting-showToCome = Show the cards still to come
settings-showToCome-help = Which they are, and not their order. None of these counts as help.

setting-contrast = Contrast
setting-contrast-auto = Automatic
setting-contrast-normal = Normal
setting-contrast-high = High
setting-motion = Motion
setting-motion-auto = Automatic
setting-motion-full = Full
setting-motion-reduced = Reduced
setting-singleKeys = Letters and digits are commands
settings-singleKeys-help = Switch this off if speech input sets them off. Arrows and Enter always work.
