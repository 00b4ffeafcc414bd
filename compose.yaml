name: farkle

services:
  app:
    build: .
    # It publishes no port, so only Caddy reaches it. A hall full of phones has one address.
    command: [--trust-proxy, uniquelocal, --connections-per-address, '500']
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: caddy:2.11.2-alpine
    depends_on: [app]
    environment:
      DOMAIN: ${DOMAIN:?Put your domain in a file named .env, as in DOMAIN=farkle.example.org}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # The certificates, which an authority issues only so often.
      - caddy-data:/data
    restart: unless-stopped

volumes:
  caddy-data:
