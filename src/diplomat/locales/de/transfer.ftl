transfer-heading = Import und Export
transfer-lede = Übernimm eine Partie, die du mit echten Karten oder auf einem anderen Gerät spielst, gib eine weiter oder sichere alles.
transfer-server-error = Diplomat Solitaire meldet Fehler { $status }.

transfer-import = Import
transfer-type = Stellung oder Aufzeichnung eintippen oder einfügen
transfer-game = Spiel für den Import
transfer-game-named = Das genannte, sonst Diplomat
transfer-game-name = { GAME($game) }
transfer-import-text = Text importieren
transfer-example = Beispiel einfügen
transfer-file = Oder wähle eine Datei oder ziehe sie hierher: Stellung, Aufzeichnung oder Sicherung
transfer-nothing = Es gibt noch nichts zu importieren. Tippe oder füge eine Stellung ein, oder wähle eine Datei.
transfer-importing = Importiere …
transfer-importing-share = Import: { PERCENT($share) }. Du kannst inzwischen spielen.
transfer-busy = Ein Import läuft noch. Warte, bis er fertig ist.
transfer-text-refused = Nicht importiert. { $reason }
transfer-file-refused = { $file } wurde nicht importiert. { $reason }
transfer-partly = { $file } wurde nur zum Teil importiert. { $reason } Importiere die Datei noch einmal: Keine Partie zählt doppelt.
transfer-interrupted = der Import wurde unterbrochen
transfer-imported-game =
    Eine Partie { $game } mit { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    } wurde importiert.
transfer-imported-position = Eine Stellung im Spiel { $game } wurde importiert.
transfer-stock-unknown = Die Reihenfolge des Talons ist unbekannt.
transfer-open = Partie öffnen
transfer-statistics = Zu deiner Statistik
transfer-to-table = Zu deiner letzten Partie

transfer-how = So tippst du eine Stellung ein
transfer-how-piles = Schreibe einen Stapel pro Zeile, von der untersten zur obersten Karte: <code>Reihe 1: 3♦ 8♦ 4♣ A♣</code>.
transfer-how-cards = <code>10h</code>, <code>TH</code> und <code>10♥</code> sind dieselbe Karte. Die Farben sind C (Kreuz), S (Pik), H (Herz) und D (Karo). Trenne mit Leerzeichen oder Kommas.
transfer-how-foundations = Bei den Zielstapeln genügen die obersten Karten: <code>Zielstapel: 3♣ A♥</code>.
transfer-how-waste = Schreibe die ganze Ablage, von unten nach oben: <code>Ablage: 8♥ B♥ 4♦</code>. Ohne diese Zeile ist sie leer.
transfer-how-rules = Ein anderes Spiel und Hausregeln nennst du auf Englisch: <code>Game: Congress</code> und <code>House rules: one redeal, build in suit</code>. Nach einem neuen Durchgang ergänze <code>Redeals used: 1</code>.
transfer-how-stock = Lass den Talon weg, wenn du seine Reihenfolge nicht kennst. Tipps gehen trotzdem, und der Tisch fragt bei jedem Ziehen, welche Karte du aufgedeckt hast.
transfer-how-others = Auch Zeilen ohne Beschriftung werden gelesen, ebenso Stellungen aus PySolFC, fc-solve und Solvitaire.
transfer-how-fails = Ein abgelehnter Import sagt, wo und warum, und ändert nichts.

transfer-export = Eine Partie exportieren
transfer-no-game = Mache einen Zug <table>am Tisch</table>, dann erscheint die Partie hier.
transfer-which = Partie
transfer-game-option = { $game } · { $when }
transfer-position = Ihre Stellung, ohne die Reihenfolge des Talons
transfer-copy = Text kopieren
transfer-copied = Kopiert.
transfer-selected = Der Text ist markiert: Kopiere ihn von dort.
transfer-with-stock = Die Reihenfolge des Talons mitspeichern
transfer-save-text = Als Text speichern
transfer-save-position = Als JSON speichern
transfer-save-record = Aufzeichnung speichern
transfer-record-note = Eine Aufzeichnung enthält das ganze Blatt und jeden Zug.
transfer-record-needs-stock = eine Aufzeichnung lässt sich ohne ihren Talon nicht nachspielen: Exportiere eine Stellung
transfer-everything = Deine Partien sichern
transfer-everything-note = Eine Sicherung enthält alle deine Partien, Ergebnisse und Einstellungen. Die Ergebnisse allein lassen sich in einer Tabellenkalkulation öffnen.
transfer-save-backup = Sicherung speichern
transfer-save-results = Ergebnisse als CSV speichern
transfer-saving = Sicherung wird erstellt: { PERCENT($share) }

moving-heading = Auf ein anderes Gerät umziehen
moving-send = Erstelle auf dem Gerät mit deinen Partien eine Sicherung und schicke sie per Mail, Nachricht oder Cloud an das andere.
moving-save = Sicherung erstellen
moving-share = Sicherung senden
moving-share-ready = Die Sicherung ist fertig: senden
moving-open = Öffne auf dem anderen Gerät Diplomat Solitaire und wähle im Menü <b>Auf ein anderes Gerät umziehen</b>.
moving-choose = Wähle dort die Sicherung. Ihre Partien kommen zu den vorhandenen hinzu, und keine zählt doppelt.
moving-choose-file = Sicherung wählen
moving-apple = Auf iPhone, iPad und Mac halten die installierte App und Safari ihre Partien getrennt. Übertrage sie auf demselben Weg.

install-button = Als App installieren
install-title = Als App installieren
install-apple-empty = Auf Apple-Geräten startet die App leer: Sie sieht die Partien aus dem Browser nicht. So nimmst du sie mit.
install-apple-backup = Speichere eine Sicherung deiner Partien.
install-apple-home = Tippe im Browser auf <b>Teilen</b> und dann auf <b>Zum Home-Bildschirm</b>.
install-apple-dock = Wähle in Safari 17 oder neuer <b>Ablage</b> und dann <b>Zum Dock hinzufügen</b>.
install-apple-import = Öffne die App. Wähle <b>Sicherung importieren</b>, wenn sie fragt, und dann die gespeicherte Datei.
install-first-start = Schon im Browser gespielt?
install-import = Sicherung importieren
