"""What leads and directors do: the team's report, the page by project, reminders and passing a blocker on."""
