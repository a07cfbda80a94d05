"""The program's entry points: the shell commands, the chat platforms, the API and the job worker."""
