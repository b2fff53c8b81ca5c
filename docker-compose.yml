# Lineside in containers. docs/deployment.md says how to start it.
name: lineside

x-container: &container
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-environment: &environment
  LINESIDE_DATABASE_URL: postgresql://lineside:${POSTGRES_PASSWORD:?write it into .env}@postgres/lineside
  LINESIDE_REDIS_URL: redis://:${REDIS_PASSWORD:?write it into .env}@redis/0
  LINESIDE_LOG_FORMAT: json

x-lineside: &lineside
  <<: *container
  image: lineside:cpu
  pull_policy: never
  environment: *environment
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-check: &check
  interval: 30s
  timeout: 20s
  retries: 3
  start_period: 3m

x-secrets: &secrets
  - { path: "${SITE:-./site}/secrets.env", required: false }

x-config: &config "${SITE:-./site}/config:/etc/lineside:ro"
x-frames: &frames "${FRAMES:-./site/frames}:/srv/frames:ro"
x-models: &models "${SITE:-./site}/models:/srv/models:ro"

x-worker-environment: &worker-environment
  <<: *environment
  LINESIDE_UPLOADS: /srv/uploads
  LINESIDE_CONCURRENCY: "1"

# One process in each container, so that `--scale worker-rails=4` gives that queue four cores.
x-worker: &worker
  <<: *lineside
  environment: *worker-environment
  env_file: *secrets
  volumes: ["uploads:/srv/uploads:ro", *frames, *config]
  healthcheck: { <<: *check, test: [CMD, lineside, ready, worker] }

services:
  postgres:
    <<: *container
    image: postgres:17
    user: postgres
    shm_size: 256m
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: lineside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write it into .env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *check
      interval: 5s
      # Over TCP, which is closed while the image sets the database up.
      test: [CMD, pg_isready, --username=lineside, --host=127.0.0.1]

  redis:
    <<: *container
    image: redis:7.2
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?write it into .env}
    # On its standard input, since every user of the machine can read a command line.
    command:
      - sh
      - -c
      - |
        exec redis-server "$$@" - <<END
        requirepass "$$REDISCLI_AUTH"
        appendonly yes
        maxmemory ${REDIS_MEMORY:-1gb}
        maxmemory-policy noeviction
        END
      - redis
    volumes: ["redis:/data"]
    ports: ["${REDIS_ADDRESS:-127.0.0.1:6379}:6379"]
    healthcheck:
      <<: *check
      interval: 5s
      # Unlike PING, this fails while Redis loads its data.
      test: [CMD, sh, -c, 'redis-cli "$$@" exists lineside | grep -qx 0', redis]

  migrate:
    <<: *lineside
    build: { context: ., dockerfile: infra/Dockerfile }
    restart: "no"
    command: [lineside, migrate]
    working_dir: /etc/lineside
    volumes: [*config]
    depends_on:
      postgres: { condition: service_healthy }

  configurer:
    <<: *lineside
    command: [lineside, service, configurer]
    env_file: *secrets
    working_dir: /etc/lineside
    volumes: [*config]
    healthcheck: { <<: *check, test: [CMD, lineside, ready, configurer] }

  dispatcher:
    <<: *lineside
    command: [lineside, service, dispatcher]
    volumes: [*frames]
    healthcheck: { <<: *check, test: [CMD, lineside, ready, dispatcher] }

  sweeper:
    <<: *lineside
    command: [lineside, service, sweeper]
    healthcheck: { <<: *check, test: [CMD, lineside, ready, sweeper] }

  relay:
    <<: *lineside
    command: [lineside, service, relay]
    healthcheck: { <<: *check, test: [CMD, lineside, ready, relay] }

  retention:
    <<: *lineside
    command: [lineside, service, retention]
    env_file: *secrets
    environment:
      <<: *environment
      LINESIDE_UPLOADS: /srv/uploads
    # It deletes frames only under the `owned_roots` of lineside.toml.
    volumes: ["uploads:/srv/uploads", "${FRAMES:-./site/frames}:/srv/frames", *config]
    healthcheck: { <<: *check, test: [CMD, lineside, ready, retention] }

  web:
    <<: *lineside
    command: [lineside, web]
    env_file: *secrets
    environment:
      <<: *environment
      LINESIDE_UPLOADS: /srv/uploads
      LINESIDE_WEB_HOST: 0.0.0.0
      LINESIDE_WEB_PORT: "8470"
    volumes: ["uploads:/srv/uploads", *frames, *config]
    ports: ["${WEB_ADDRESS:-127.0.0.1:8470}:8470"]
    healthcheck:
      <<: *check
      test: [CMD, sh, -c, 'curl -fsS "http://127.0.0.1:$$LINESIDE_WEB_PORT/api/health"']

  flower:
    <<: *lineside
    command: [lineside, service, flower]
    environment:
      <<: *environment
      LINESIDE_FLOWER_HOST: 0.0.0.0
      LINESIDE_FLOWER_PORT: "5555"
      LINESIDE_FLOWER_PASSWORD: ${FLOWER_PASSWORD:?write it into .env}
    ports: ["${FLOWER_ADDRESS:-127.0.0.1:5555}:5555"]
    healthcheck:
      <<: *check
      test: [CMD, sh, -c, 'curl -fsS "http://127.0.0.1:$$LINESIDE_FLOWER_PORT/healthcheck"']

  worker-posts:
    <<: *worker
    command: [lineside, worker, --queues, "posts.detect,posts.read"]

  worker-rails:
    <<: *worker
    command: [lineside, worker, --queues, rails.detect]

  worker-fasteners:
    <<: *worker
    command: [lineside, worker, --queues, fasteners.detect]

  worker-clips:
    <<: *worker
    command: [lineside, worker, --queues, clips.detect]

  worker-landmarks:
    <<: *worker
    command: [lineside, worker, --queues, landmarks.detect]

  worker-rules:
    <<: *worker
    command: [lineside, worker, --queues, "mileage.correct,alarms.assess"]

  worker-gpu:
    <<: *worker
    profiles: [gpu]
    image: lineside:gpu
    build: { context: ., dockerfile: infra/Dockerfile, args: { EXTRAS: "[gpu]" } }
    command:
      - lineside
      - worker
      - --device=cuda
      - --queues
      - posts.detect,posts.read,rails.detect,fasteners.detect,clips.detect,landmarks.detect
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  # For the operator: docker compose run --rm cli status
  cli:
    <<: *lineside
    profiles: [cli]
    restart: "no"
    entrypoint: [lineside]
    command: [--help]
    environment: *worker-environment
    env_file: *secrets
    working_dir: /etc/lineside
    volumes: ["uploads:/srv/uploads", *frames, *models, "${SITE:-./site}/config:/etc/lineside"]
    # It must start when the rest does not.
    depends_on: {}

volumes:
  postgres:
  redis:
  uploads:
