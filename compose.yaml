# The bot on PostgreSQL. docs/operations.md has the lines that weekly-report.toml and .env need for it.
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    volumes:
      - data:/data
      - type: bind
        source: ./weekly-report.toml
        target: /data/weekly-report.toml
        read_only: true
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
