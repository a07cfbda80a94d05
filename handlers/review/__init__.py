"""The reviewer's side: the submitted report's message, the queue, approval, comments and rework."""
