page-title = { $page } · Diplomat Solitaire
page-name-games = Spiele
page-name-rules = Regeln
page-name-strategy = Strategie
page-name-rates = Gewinnquoten
page-name-statistics = Statistik
page-name-progress = Fortschritt
page-name-transfer = Import und Export
page-name-review = Analyse

page-about-rules = Die Regeln der Patience Diplomat, einfach und mit Bildern erklärt: Auslage, Züge, Zielstapel, Talon und Hausregeln. Danach kostenlos spielen.
page-about-strategy = So gewinnst du Diplomat Solitaire: Faustregeln und übliche Fehler, an echten Blättern gezeigt und in Tausenden Partien geprüft.
page-about-rates = Wie oft geht Diplomat Solitaire auf? Gemessene Gewinnquoten für Diplomat, Vierzig Räuber, Kongress, Belagerte Burg und fünf weitere Patiencen.

page-skip = Zum Inhalt springen
page-back = Zurück zum Tisch
page-play = Diplomat Solitaire spielen
page-menu = Seiten
page-contents = Auf dieser Seite
page-licences = Lizenzen
page-afresh = Diese Seite neu laden
page-try-again = Erneut versuchen
page-unreachable = Das Spiel läuft nicht oder ist nicht erreichbar.
page-error = Das Spiel meldet Fehler { $status }.
