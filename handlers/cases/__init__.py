"""What happens when a person asks for something. Each runs inside one short transaction."""
