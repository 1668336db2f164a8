FROM python:3.12.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY data data
RUN python -m venv /opt/bot \
    && /opt/bot/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.12.11-slim-bookworm
# FriBiDi lets the picture write right-to-left names.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0=1.0.8-* \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --no-log-init talisman \
    && install --directory --owner talisman --mode 700 /data
COPY --from=build /opt/bot /opt/bot
# A token that is pasted at the first run is saved under XDG_DATA_HOME, so it lasts with the games.
ENV PATH=/opt/bot/bin:$PATH FOREVER_DATABASE=/data/forever.db XDG_DATA_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
# In this form the bot itself gets Docker's SIGTERM, and finishes what is in flight.
ENTRYPOINT ["forever-talisman"]
CMD ["run"]
