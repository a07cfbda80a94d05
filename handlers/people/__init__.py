"""Who is who: chat profiles, rosters, and linking and matching accounts."""
