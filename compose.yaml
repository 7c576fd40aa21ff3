services:
  hyper2048:
    build: .
    ports:
      - "2048:2048"
    volumes:
      - data:/data # The key that signs players' saved games.
    read_only: true
    restart: unless-stopped

volumes:
  data:
