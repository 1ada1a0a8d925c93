habit-go-up = Karten ins Ziel legen
habit-go-up-rule = Suche Züge, die Karten auf die Zielstapel bringen.

habit-waste-first = Die Ablage klein halten
habit-waste-first-rule = Suche vor dem Ziehen einen guten Platz für die oberste Karte der Ablage.

habit-keep-a-space = Lücken schaffen
habit-keep-a-space-rule = Räume { ROW(case: "acc", art: "a") } ab, wenn es geht, und fülle die Lücke nur für einen klaren Vorteil.

habit-untangle = Ordnen
habit-untangle-rule = Lege eine Karte, die auf dem falschen Wert liegt, auf eine um eins höhere.

habit-different-ranks = Verschiedene Werte zeigen
habit-different-ranks-rule = Halte in den { ROW(case: "dat", form: "plural") } verschiedene Werte oben, damit mehr gezogene Karten einen Platz finden.

habit-dig = Die nächste Karte ausgraben
habit-dig-rule = Lege die Karten frei, die die Zielstapel als Nächstes brauchen, und baue nicht auf ihnen.

habit-low-cards = Kleine Karten retten
habit-low-cards-rule = Versuche vor allem, Karten bis zur Sieben von der Ablage zu spielen, notfalls in eine Lücke.

habit-ending = Das Endspiel durchdenken
habit-ending-rule = Ist der Talon aufgebraucht und nichts scheint zu gehen, denke einige Züge weiter.
