"""The course."""

from diplomat.coach.lessons.topics import lesson

__all__ = ["lesson"]
