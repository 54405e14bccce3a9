"""Setting the process up: its port, event loop, logs, TLS, tunnel and workers."""
