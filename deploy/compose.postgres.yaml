# Two workers on PostgreSQL: docker compose -f compose.yaml -f deploy/compose.postgres.yaml up -d
services:
  tutorbot:
    environment:
      TUTORBOT_DATABASE_URL: postgresql://tutorbot:${POSTGRES_PASSWORD}@postgres/tutorbot
    depends_on:
      postgres:
        condition: service_healthy
    deploy:
      replicas: 2

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tutorbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tutorbot]
      interval: 5s
      start_period: 1m

volumes:
  postgres:
