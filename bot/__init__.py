"""The process and its doors: the shell, the chat platforms and the job worker."""
