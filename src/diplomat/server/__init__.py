"""The host that serves the application and the pages over HTTP."""
