### The site's home page and start screen. They hold no tags and no arguments.

start-title = Diplomat Solitaire: play free online, with a coach
start-description = Play Diplomat Solitaire, the two-pack patience that rewards planning. Free, with no adverts and no sign-up. Hints explain each move, and it works offline.
start-about = Diplomat is a solitaire for two packs. Move every card up to its suit’s pile, from ace to king. Planning counts for more than luck: nearly every deal can be won.
start-about-coach = A coach gives hints and says why. It is free, with no adverts and no sign-up, and your games stay on your device.
# Beside the first cards, while the rest arrives.
start-welcome = Diplomat Solitaire: move every card up to its suit’s pile, from ace to king.

start-fetching = Getting the game ready…
start-once = This happens once. After that it works with no network.
start-starting = Starting…

start-no-script = To play, switch JavaScript on for this page. You can read these without it:
start-cut-off = The game could not be downloaded. Check your connection.
# The name of the file follows.
start-missing = This site is missing one of its files, so the fault is not in your connection. If it is your site, upload the whole folder again. The file is:
# The browser's own words follow.
start-refused = This browser could not start the game. Close other tabs, or try another browser. It said:
start-crashed = The game has stopped. The device may be short of memory.
start-too-old = This browser is too old for Diplomat Solitaire, or has WebAssembly switched off.
start-browsers = It needs Chrome or Edge 112, Firefox 121, or Safari 16.4 (iOS 16.4), or newer.
start-unharmed = Your saved games are unharmed.
start-try-again = Try again

start-lost-title = No such page
start-lost = There is no page at this address.

## Notices

offline-new-version = A new version is ready, and starts the next time you open the game. Your game is saved.
offline-start-now = Start it now
offline-lacking = Part of the coach could not be downloaded from this site, so some hints or puzzles may be missing. The rest works with no network.
offline-not-kept = The game could not be kept on this device, so for now it needs a network to start.
