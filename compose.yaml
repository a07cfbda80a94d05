# The bot on PostgreSQL. docs/operations.md has the lines that weekly-report.toml and .env need for it.
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    # The settings are reached through their folder: a file that is mounted alone stays as it was when an editor replaces it.
    entrypoint: [sh, -c, 'ln -sf /settings/weekly-report.toml . && exec weekly-report "$$@"', weekly-report]
    # A published port reaches no server that listens on the container's own loopback.
    command: [serve, --listen, 0.0.0.0]
    ports:
      # Plain HTTP, so only for this machine and a proxy on it.
      - 127.0.0.1:${HTTP_PORT:-8080}:8080
    env_file:
      # Without `raw`, Compose takes a $ for the start of a variable and cuts the secret there.
      - path: .env
        format: raw
    environment:
      # Read as for postgres below, so that the two always agree.
      PGPASSWORD: ${PGPASSWORD}
    volumes:
      - data:/data
      - ssh:/home/weekly-report/.ssh
      - .:/settings:ro
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8080/readyz')"]
      interval: 30s
      timeout: 10s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: weekly_report
      POSTGRES_PASSWORD: ${PGPASSWORD:?Set PGPASSWORD in .env to a long random password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=weekly_report]
      interval: 5s

volumes:
  data:
  postgres:
  ssh:
