notice-next = Nächste Meldung
notice-dismiss = Schließen
