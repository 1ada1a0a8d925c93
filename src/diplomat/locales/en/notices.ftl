### The small buttons of a notice.

notice-next = Next notice
notice-dismiss = Dismiss
