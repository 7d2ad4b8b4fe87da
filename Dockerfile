FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/balcao
COPY pyproject.toml requirements.lock README.md ./
COPY src src
COPY migrations migrations
COPY fixtures fixtures
RUN --mount=type=cache,target=/root/.cache/pip /opt/balcao/bin/pip install --constraint requirements.lock .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --create-home balcao && install --directory --owner balcao /data /data/ledger
COPY --from=build /opt/balcao /opt/balcao
# SHAP's compiled code is cached beside the package by default, where this user may not write.
ENV PATH=/opt/balcao/bin:$PATH BALCAO_HOME=/data NUMBA_CACHE_DIR=/tmp/numba
USER 10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["balcao"]
CMD ["serve", "--host", "0.0.0.0"]
