"""The Feishu and Lark door. It translates, and knows no storage."""
