"""What a person sees, as platform-neutral messages and forms."""
