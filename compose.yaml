# See docs/hosting.md. Tokens and other settings go in .env, beside this file.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: liarsdice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-} # it refuses to start with none
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=liarsdice]
      interval: 5s
      retries: 20

volumes:
  data:
  postgres:
