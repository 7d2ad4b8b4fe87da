"""How every connection to PostgreSQL is made, so that none outlives a failover."""

from typing import Any

import sqlalchemy as sa

# A server that vanishes sends no reset, and by default libpq would wait two hours to notice.
CLIENT_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "3",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "6000",
    "client_encoding": "utf8",
}
_SESSION = {
    "idle_in_transaction_session_timeout": "10s",  # A frozen process must not keep a contact's row locked.
    # Nor should the connections that a client gave up stay counted against the server's limit.
    "tcp_keepalives_idle": "30",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}


def session_settings(**more: str) -> str:
    """As statements, since PgBouncer refuses them at start-up, where they would also replace the URL's."""
    return "; ".join(f"SET {name} = '{value}'" for name, value in (_SESSION | more).items())


def postgres_engine(url: str, pool_size: int) -> sa.Engine:
    """What the URL says wins over our defaults."""
    address = sa.make_url(url).set(drivername="postgresql+psycopg")
    defaults = {name: value for name, value in CLIENT_OPTIONS.items() if name not in address.query}
    engine = sa.create_engine(address, hide_parameters=True, pool_size=pool_size, connect_args=defaults)

    @sa.event.listens_for(engine, "do_connect")
    def connect(dialect: Any, _: object, arguments: Any, options: Any) -> Any:
        connection = dialect.connect(*arguments, **options)
        try:
            if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
                raise dialect.loaded_dbapi.OperationalError(
                    f"its encoding is {encoding}, which cannot hold every message; "
                    "use one made with: createdb --encoding UTF8 --template template0"
                )
            connection.execute(session_settings())
            connection.commit()
        except BaseException:
            connection.close()
            raise
        return connection

    return engine
