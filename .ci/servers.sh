# Private PostgreSQL and Redis servers for the tests, on free loopback ports. Sourced by .ci/run.

postgres_bin() {
    find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1
}

install_system_packages() {
    local missing=() sudo=()
    [[ -n $(postgres_bin) ]] || missing+=(postgresql)
    command -v redis-server >/dev/null || missing+=(redis-server)
    command -v chromium >/dev/null || missing+=(chromium)
    [[ -x /usr/sbin/pgbouncer ]] || missing+=(pgbouncer)
    [[ -x /usr/sbin/nft ]] || missing+=(nftables)
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

free_port() {
    .venv/bin/python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# PostgreSQL refuses to run as root.
as_postgres() {
    if ((EUID == 0)); then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_servers() {
    local port
    postgres_data=$1/postgres
    chmod 755 "$1"
    mkdir "$postgres_data"
    ((EUID != 0)) || chown postgres "$postgres_data"
    port=$(free_port)
    as_postgres "$(postgres_bin)/initdb" --no-sync --auth trust --username balcao --encoding UTF8 \
        --locale C.UTF-8 "$postgres_data" >/dev/null
    as_postgres "$(postgres_bin)/pg_ctl" start --wait --silent -D "$postgres_data" -l "$postgres_data/log" \
        -o "-p $port -c listen_addresses=127.0.0.1 -k $postgres_data -c fsync=off -c max_connections=300"
    export BALCAO_TEST_POSTGRES="postgresql://balcao@127.0.0.1:$port/postgres"

    port=$(free_port)
    redis-server --bind 127.0.0.1 --port "$port" --save '' --dir "$1" >"$1/redis.log" &
    redis_pid=$!
    export BALCAO_TEST_REDIS="redis://127.0.0.1:$port/0"
}

stop_servers() {
    [[ -z ${redis_pid:-} ]] || kill "$redis_pid" || true
    [[ -z ${postgres_data:-} ]] ||
        as_postgres "$(postgres_bin)/pg_ctl" stop --silent --mode immediate -D "$postgres_data" || true
}
