# Copy .env.example to .env, set IRC_URL or DISCORD_TOKEN in it, then: docker compose up --detach
# Needs Compose 2: `docker compose`, not the old `docker-compose` 1.
name: troupe

x-troupe: &troupe
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    REDIS_URL: redis://redis:6379
    TROUPE_DATA: /data
    HOST: 0.0.0.0
    PORT: 8080
    OPS_PORT: 9464
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-8080}}
  volumes:
    - data:/data
    # Troupe reads .env itself. As an env_file, Compose would expand each $ in a password.
    - type: bind
      source: .env
      target: /app/.env
      read_only: true
      bind:
        create_host_path: false
    # For several realms, or any setting of a realm that has no variable:
    # - ./troupe.toml:/app/troupe.toml:ro
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:9464/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 15s
    timeout: 5s
    start_period: 30s

services:
  app:
    <<: *troupe
    command: start --roles irc,discord,web
    ports:
      # PUBLISH_ADDRESS=0.0.0.0 in .env opens the site to the network.
      # It goes before HOST, which may be a name such as localhost: Docker takes only an address here.
      - ${PUBLISH_ADDRESS:-${HOST:-127.0.0.1}}:${PORT:-8080}:8080

  # Timers, Discord deliveries and backups. For more of them: docker compose up --detach --scale worker=3
  worker:
    <<: *troupe
    command: start --roles jobs

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --save "" --maxmemory-policy noeviction --hz 100 --rdbcompression no
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s
      timeout: 3s
      start_period: 60s

volumes:
  data:
  redis:
