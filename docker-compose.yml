# By itself Docker keeps every line for ever.
x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: '5' }

x-istaka: &istaka
  logging: *logging
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  # The command gives up on a clean stop after 30 s.
  stop_grace_period: 35s

x-settings: &settings # A role that cannot change events. Only `migrate` has the owner's password.
  DATABASE_URL: postgres://istaka_service:${ISTAKA_ROLE_PASSWORD:?choose one of letters and digits}@postgres:5432/istaka
  REDIS_URL: redis://redis:6379
  ISTAKA_BACKUPS: /backups
  ISTAKA_TRUST_PROXY: 'on'
  ISTAKA_LOG_LEVEL: ${ISTAKA_LOG_LEVEL:-info}
  # Reached from the other containers alone: the port is not published.
  ISTAKA_METRICS_HOST: 0.0.0.0
  ISTAKA_METRICS_PORT: 9464
  # Passed on from .env, where set.
  ISTAKA_RATE_LIMIT:
  ISTAKA_TIME_ZONE:
  ISTAKA_RATED_GAMES:
  ISTAKA_ANALYSIS_PRIORITY:
  ISTAKA_RATING_INITIAL:
  ISTAKA_RATING_K:
  ISTAKA_RATING_K_PROVISIONAL:
  ISTAKA_RATING_PROVISIONAL_GAMES:

x-patience: &patience
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 60s

x-ready: &ready
  <<: *patience
  test:
    - CMD
    - node
    - --eval
    - fetch('http://127.0.0.1:9464/ready').then((r) => process.exit(Number(!r.ok)))

x-stores: &stores
  migrate: { condition: service_completed_successfully }
  redis: { condition: service_healthy }

services:
  postgres:
    image: postgres:17-bookworm
    user: postgres
    logging: *logging
    restart: unless-stopped
    shm_size: 256mb
    # The details of an error quote its row, which may hold a secret.
    command:
      [
        postgres,
        -c,
        port=5432,
        -c,
        max_connections=200,
        -c,
        random_page_cost=1.1,
        -c,
        jit=off,
        -c,
        log_error_verbosity=terse,
      ]
    environment:
      POSTGRES_USER: istaka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *patience
      # Over TCP, because the image's first, temporary server listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=istaka]

  redis:
    image: redis:7.2-bookworm
    user: redis
    logging: *logging
    restart: unless-stopped
    command: [redis-server, --port, '6379', --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      <<: *patience
      test: [CMD, redis-cli, -u, 'redis://127.0.0.1:6379', ping]

  migrate:
    <<: *istaka
    restart: 'no'
    command: [migrate, --role, istaka_service]
    environment:
      <<: *settings
      DATABASE_URL: postgres://istaka:${POSTGRES_PASSWORD}@postgres:5432/istaka
      ISTAKA_ROLE_PASSWORD: ${ISTAKA_ROLE_PASSWORD}
    volumes:
      - backups:/backups
    depends_on:
      postgres: { condition: service_healthy }

  api:
    <<: *istaka
    command: [api]
    deploy:
      replicas: 2
    environment:
      <<: *settings
      # Without it, each api would print a set-up link into its log.
      ISTAKA_ADMIN_PASSWORD: ${ISTAKA_ADMIN_PASSWORD:?choose the first password of the account admin}
    volumes:
      - backups:/backups
    depends_on: *stores
    healthcheck: *ready

  worker:
    <<: *istaka
    command: [worker]
    environment: *settings
    volumes:
      - backups:/backups
    depends_on: *stores
    healthcheck: *ready

  web:
    <<: *istaka
    command: [web]
    environment:
      ISTAKA_API_URL: http://api:3000
      ISTAKA_TIME_ZONE:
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
    user: nginx
    logging: *logging
    # It may not raise its own hard limit to the worker_rlimit_nofile of its configuration.
    ulimits: { nofile: 16384 }
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Its log of errors begins before the configuration is read.
    command: [nginx, -e, stderr, -p, /tmp, -c, /etc/nginx/istaka.conf]
    ports:
      - ${ISTAKA_HOST:-127.0.0.1}:${PORT:-3000}:8080
    tmpfs: [/tmp]
    volumes:
      - ./infra/nginx.conf:/etc/nginx/istaka.conf:ro
    depends_on:
      api: { condition: service_healthy }
      web: { condition: service_healthy }
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/api/v1/health']

volumes:
  postgres:
  redis:
  backups:
