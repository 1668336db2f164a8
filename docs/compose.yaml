# In the project's folder, with the token in .env:  docker compose -f docs/compose.yaml up -d --build
name: talisman

services:
  bot:
    build: ..
    image: forever-talisman
    pull_policy: build
    container_name: talisman
    env_file: ../.env
    environment:
      # This overrides any path in .env, which would lie outside the volume.
      FOREVER_DATABASE: /data/forever.db
    volumes:
      - games:/data
    # Docker waits longer after each failed start, so a rejected token is not tried at full speed.
    restart: unless-stopped
    logging:
      driver: local # This driver rotates its files.

volumes:
  games:
    name: talisman
