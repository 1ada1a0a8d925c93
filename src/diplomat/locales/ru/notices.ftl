notice-next = Следующее сообщение
notice-dismiss = Закрыть
