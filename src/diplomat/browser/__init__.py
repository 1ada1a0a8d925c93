"""The host that runs in a web page: `app` in one Pyodide worker, and its jobs in another."""
