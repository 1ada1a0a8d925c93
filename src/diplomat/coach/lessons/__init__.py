"""The course, and the marking of every exercise: a lesson, a puzzle or a retried mistake."""
