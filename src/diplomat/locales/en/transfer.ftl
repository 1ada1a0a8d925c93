### Import and export, moving to another device, and installing.

transfer-heading = Import and export
transfer-lede = Bring a game from real cards or another device, pass one on, or keep a copy of everything.
transfer-server-error = Diplomat Solitaire answered with error { $status }.

## Import

transfer-import = Import
transfer-type = Type or paste a position or a game record
transfer-game = Game to import
transfer-game-named = The one named, or else Diplomat
transfer-game-name = { GAME($game) }
transfer-import-text = Import the text
transfer-example = Fill in an example
transfer-file = Or choose or drop a file: a position, a record or a backup
transfer-nothing = There is nothing to import yet. Type or paste a position, or choose a file.
transfer-importing = Importing…
transfer-importing-share = Importing: { PERCENT($share) }. You can play meanwhile.
transfer-busy = One import is still going on. Wait until it has finished.
# $reason is a sentence.
transfer-text-refused = Not imported. { $reason }
transfer-file-refused = { $file } was not imported. { $reason }
transfer-partly = Only part of { $file } was imported. { $reason } Import it again to finish: no game will count twice.
transfer-interrupted = the import was interrupted
transfer-imported-game =
    { $moves ->
        [one] Imported a game of { $game }, with 1 move.
       *[other] Imported a game of { $game }, with { $moves } moves.
    }
transfer-imported-position = Imported a position of { $game }.
transfer-stock-unknown = The stock's order is not known.
transfer-open = Open the game
transfer-statistics = See your statistics
transfer-to-table = Go to your latest game

# What is in <code> is typed in English in every language. Do not translate it.
transfer-how = How to type in a position
transfer-how-piles = Write one pile a line, from its bottom card to its top: <code>Row 1: 3D 8D 4C AC</code>.
transfer-how-cards = <code>10h</code>, <code>TH</code> and <code>10♥</code> are the same card. Use spaces or commas.
transfer-how-foundations = For the foundations, the top cards are enough: <code>Foundations: 3C AH</code>.
transfer-how-waste = Write the whole waste, from its bottom card to the one on top: <code>Waste: 8H JH 4D</code>. Without that line, the waste is empty.
transfer-how-rules = Name another game with <code>Game: Congress</code>, and any house rules with <code>House rules: one redeal, build in suit</code>. After a redeal, add <code>Redeals used: 1</code>.
transfer-how-stock = Leave out the stock if you do not know its order. Hints still work, and the table asks which card you turned each time that you draw.
transfer-how-others = Plain lines with no labels are read too, and so are boards from PySolFC, fc-solve and Solvitaire.
transfer-how-fails = An import that is refused says where and why, and changes nothing.

## Export

transfer-export = Export a game
transfer-no-game = Make a move at <table>the table</table>, and the game appears here.
transfer-which = Game
# A game's name, and when it was played.
transfer-game-option = { $game } · { $when }
transfer-position = Its position, without the stock’s order
transfer-copy = Copy the text
transfer-copied = Copied.
transfer-selected = The text is selected: copy it from there.
transfer-with-stock = Put the stock’s order in a saved position
transfer-save-text = Save as text
transfer-save-position = Save as JSON
transfer-save-record = Save the record
transfer-record-note = A record holds the whole deal and every move.
transfer-record-needs-stock = a record cannot be replayed without its stock: export a position
transfer-everything = Keep your games safe
transfer-everything-note = A backup holds all your games, results and settings. The results alone open in a spreadsheet.
transfer-save-backup = Save a backup
transfer-save-results = Save results as CSV
transfer-saving = Making a backup: { PERCENT($share) }

## Moving to another device

moving-heading = Move to another device
moving-send = On the device that has your games, make a backup, and send it to the other by mail, a message or a drive.
moving-save = Make a backup
moving-share = Send a backup
moving-share-ready = The backup is ready: send it
moving-open = On the other device, open Diplomat Solitaire, and choose <b>Move to another device</b> in the menu.
moving-choose = Choose the backup there. Its games join those that are there already, and none counts twice.
moving-choose-file = Choose a backup
moving-apple = On an iPhone, an iPad or a Mac, the installed app and Safari keep their games apart. Move them between the two in the same way.

## Installing the site

install-button = Install as an app
install-title = Install as an app
install-apple-empty = On Apple devices the app starts empty: it cannot see the games that you played in the browser. Take them along like this.
install-apple-backup = Save a backup of your games.
# The words in bold are Apple's own, as they stand in the browser's menus.
install-apple-home = Tap the browser’s <b>Share</b> button, and then <b>Add to Home Screen</b>.
install-apple-dock = In Safari 17 or later, choose <b>File</b>, and then <b>Add to Dock</b>.
install-apple-import = Open the app. Choose <b>Import a backup</b> when it asks, and pick the file that you saved.
install-first-start = Played in the browser before?
install-import = Import a backup
