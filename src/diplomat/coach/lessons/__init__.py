"""The tutorial, the lessons and retried mistakes."""
