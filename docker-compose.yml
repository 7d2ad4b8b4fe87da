# The distributed mode on one host. See docs/deployment.md.
name: balcao

x-balcao: &balcao
  build: .
  # Or `up` would keep running the image that it built first.
  pull_policy: build
  restart: unless-stopped
  # Requests get 5 seconds to finish, and turns in hand 20.
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    BALCAO_HOME: /data
    BALCAO_DATABASE_URL: postgresql://balcao:${POSTGRES_PASSWORD:?set it in .env}@postgres/balcao
    BALCAO_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis/0
    # The host's proxy arrives through Docker's bridge, and says who the client is.
    FORWARDED_ALLOW_IPS: 172.16.0.0/12,192.168.0.0/16
  volumes:
    - ./instances:/data/instances:ro
    # What a restore needs to keep later erasures and opt-outs.
    - ledger:/data/ledger
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}
  logging: &logging
    driver: local

services:
  web:
    <<: *balcao
    command: [serve, --no-worker, --host, 0.0.0.0]
    # For a reverse proxy on this host, which adds TLS.
    ports: ["127.0.0.1:${WEB_PORT:-8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 5s
      start_period: 60s

  worker:
    <<: *balcao
    command: [worker, --alive-file, /tmp/alive]
    healthcheck:
      test: [CMD-SHELL, "find /tmp/alive -newermt '30 seconds ago' | grep -q ."]
      interval: 10s
      timeout: 5s
      start_period: 60s

  # For the commands that write in instances/, which the servers only read. `up` does not start it.
  files:
    <<: *balcao
    profiles: [files]
    restart: "no"
    healthcheck: {disable: true}
    volumes:
      - ./instances:/data/instances

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: balcao
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initialises a new volume answers only on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, balcao]
      interval: 5s
      timeout: 5s
      start_period: 60s
    logging: *logging

  # It holds only live events and rate limits, so it saves nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 5s
    logging: *logging

volumes:
  postgres:
  ledger:
