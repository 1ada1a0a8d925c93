notice-next = Nächster Hinweis
notice-dismiss = Schließen
