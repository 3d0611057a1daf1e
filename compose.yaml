# Classwire on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and any other settings in .env.
services:
  classwire:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - 127.0.0.1:4000:4000
    env_file: .env
    environment:
      DATABASE_URL: postgres://classwire:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/classwire
      HOST: 0.0.0.0
      PORT: 4000
      # A proxy on the host arrives from the bridge network's private address, never from loopback.
      TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
      BACKUP_DIR: /data/backups
    volumes:
      - classwire:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: classwire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the first start is still initialising.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=classwire]
      interval: 2s
      retries: 30

volumes:
  classwire:
  postgres:
