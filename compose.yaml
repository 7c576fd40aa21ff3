services:
  hyper2048:
    build: .
    ports:
      - "2048:2048"
    volumes:
      - data:/data # Race rooms, and the key that signs players' saved games.
    read_only: true
    restart: unless-stopped

volumes:
  data:
