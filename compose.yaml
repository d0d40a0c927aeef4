# docker compose up                      one server, on port 8000
# docker compose up proxy                several replicas behind nginx, on port 8080
# docker compose --profile scale down    stops either
name: fairmines

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than the 15 s that a server gives its requests to finish.
  stop_grace_period: 20s

# Those with no value are passed on if the shell or .env sets them.
x-settings: &settings
  FAIRMINES_SECRET:
  FAIRMINES_REVEAL_SAFE:
  FAIRMINES_FLAG_MINE:
  FAIRMINES_RATE_LIMIT:
  FAIRMINES_CORS_ORIGINS:
  FAIRMINES_METRICS:
  FAIRMINES_BASE_PATH:
  FORWARDED_ALLOW_IPS:

# The Dockerfile sets the user and the health check.
x-server: &server
  <<: *confined
  build: .
  init: true
  volumes: ["secret:/data"]
  # Room for the largest picture beside two of the heaviest analyses: see bench/overload.py.
  mem_limit: 1536m

services:
  game:
    <<: *server
    environment: *settings
    ports: ["${FAIRMINES_PORT:-8000}:8000"]

  replica:
    <<: *server
    profiles: [scale]
    environment:
      <<: *settings
      # Replicas publish no port, and the proxy overwrites X-Forwarded-For.
      FORWARDED_ALLOW_IPS: "*"
    deploy:
      replicas: ${FAIRMINES_REPLICAS:-3}

  proxy:
    <<: *confined
    profiles: [scale]
    image: nginx:stable-alpine
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/fairmines/nginx.conf]
    volumes: ["./deploy:/etc/fairmines:ro"]
    ports: ["${FAIRMINES_PROXY_PORT:-8080}:8080"]
    depends_on:
      replica:
        condition: service_healthy
    healthcheck:
      # "-Y off" keeps it from the http_proxy that Docker may pass in.
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s

networks:
  default:
    # Without it, Docker relays IPv6 clients from its own address: see docs/hosting.md.
    enable_ipv6: ${FAIRMINES_IPV6:-false}

volumes:
  secret:
