"""The long-running process: job workers, the ticker, the web server, monitoring and logs."""
