thinking-cut-off = ein Teil des Trainers ließ sich nicht laden. Prüfe deine Verbindung und frage noch einmal
thinking-crashed = der Trainer hat abgebrochen, vielleicht aus Speichermangel. Frage noch einmal
thinking-too-little-memory = dafür hat dieses Gerät gerade zu wenig Speicher
