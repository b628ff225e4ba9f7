name: istaka

x-istaka: &istaka
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  read_only: true
  restart: unless-stopped
  stop_grace_period: 35s

x-settings: &settings
  DATABASE_URL: postgres://istaka:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres:5432/istaka
  REDIS_URL: redis://redis:6379
  ISTAKA_TRUST_PROXY: 'on'
  # Passed on from .env, where set.
  ISTAKA_RATE_LIMIT:
  ISTAKA_TIME_ZONE:
  ISTAKA_RATED_GAMES:
  ISTAKA_LOG_LEVEL:
  ISTAKA_RATING_INITIAL:
  ISTAKA_RATING_K:
  ISTAKA_RATING_K_PROVISIONAL:
  ISTAKA_RATING_PROVISIONAL_GAMES:

x-patience: &patience
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 60s

services:
  postgres:
    image: postgres:17-bookworm
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: istaka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *patience
      # Over TCP, because the image's first, temporary server listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=istaka]

  redis:
    image: redis:7.2-bookworm
    user: redis
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      <<: *patience
      test: [CMD, redis-cli, ping]

  api:
    <<: *istaka
    command: [api]
    environment:
      <<: *settings
      ISTAKA_ADMIN_PASSWORD:
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      <<: *patience
      test:
        - CMD
        - node
        - --eval
        - fetch('http://127.0.0.1:3000/api/v1/health').then((r) => process.exit(Number(!r.ok)))

  worker:
    <<: *istaka
    command: [worker]
    environment: *settings
    depends_on:
      # The api migrates the database.
      api: { condition: service_healthy }

  web:
    <<: *istaka
    command: [web]
    environment:
      ISTAKA_API_URL: http://api:3000
    depends_on:
      api: { condition: service_healthy }
    healthcheck:
      <<: *patience
      test:
        - CMD
        - node
        - --eval
        - fetch('http://127.0.0.1:3000/').then((r) => process.exit(Number(!r.ok)))

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    ports:
      - ${ISTAKA_HOST:-127.0.0.1}:${PORT:-3000}:8080
    volumes:
      - ./infra/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      api: { condition: service_healthy }
      web: { condition: service_healthy }
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/api/v1/health']

volumes:
  postgres:
  redis:
