### The small buttons of a notice.

# Opens the rest of a notice's words. Keep it short.
notice-details = More
notice-next = Next notice
notice-dismiss = Dismiss
