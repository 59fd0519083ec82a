# Parlor and a durable Redis, for one machine. docs/operations.md#docker says how to add keys and go public.
name: parlor

services:
  parlor:
    build: .
    # Any setting may be in .env. Those that are taken from a variable below may come from the shell too.
    env_file: [{ path: .env, required: false }]
    environment:
      # Inside the container these are fixed, whatever .env says.
      HOST: 0.0.0.0
      PORT: '3000'
      REDIS_URL: redis://redis:6379
      # With no keys anyone who reaches the port may call, so it is published on loopback only.
      PARLOR_OPEN: 'true'
      # The names by which other containers call. Any other Host could be a web page's, through your browser.
      PARLOR_ALLOWED_HOSTS: parlor,parlor-parlor-1
      PARLOR_API_KEYS: ${PARLOR_API_KEYS:-}
      PARLOR_PUBLIC_URL: ${PARLOR_PUBLIC_URL:-}
      PARLOR_CORS_ORIGINS: ${PARLOR_CORS_ORIGINS:-}
      PARLOR_TELEGRAM_TOKEN: ${PARLOR_TELEGRAM_TOKEN:-}
      PARLOR_DISCORD_TOKEN: ${PARLOR_DISCORD_TOKEN:-}
      PARLOR_SLACK_BOT_TOKEN: ${PARLOR_SLACK_BOT_TOKEN:-}
      PARLOR_SLACK_APP_TOKEN: ${PARLOR_SLACK_APP_TOKEN:-}
      PARLOR_TELEGRAM_API: ${PARLOR_TELEGRAM_API:-}
      PARLOR_DISCORD_API: ${PARLOR_DISCORD_API:-}
      PARLOR_SLACK_API: ${PARLOR_SLACK_API:-}
      PARLOR_BOT_APP: ${PARLOR_BOT_APP:-}
      PARLOR_TIME_ZONE: ${PARLOR_TIME_ZONE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - '127.0.0.1:${PORT:-3000}:3000'
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]

  redis:
    image: redis:7.2-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      timeout: 2s
      start_period: 5m
    restart: unless-stopped

volumes:
  redis-data:
