"""Publishing a team's report or a roll-up as a Slack canvas or a Feishu document."""
