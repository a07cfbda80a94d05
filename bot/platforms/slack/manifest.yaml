# The Slack app. `weekly-report init` gives a link that creates it from this file. See docs/slack.md.
_metadata:
  major_version: 1
display_information:
  name: Weekly Report
  description: Drafts your weekly report, with a source link on every line
features:
  bot_user:
    display_name: weekly-report
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  shortcuts:
    - name: Save for weekly report
      type: message
      callback_id: save_note
      description: Keep this message as a note, with its link
  slash_commands:
    - command: /weekly-report
      description: Draft your weekly report
      usage_hint: "[last | note TEXT | status | help]"
      should_escape: true
oauth_config:
  scopes:
    bot:
      - canvases:write
      - channels:history
      - channels:join
      - channels:read
      - chat:write
      - commands
      - files:read
      - groups:history
      - groups:read
      - im:history
      - im:write
      - users:read
      - users:read.email
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_home_opened
      - member_joined_channel
      - message.im
  token_rotation_enabled: false
