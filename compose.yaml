services:
  tutorbot:
    build: .
    env_file: .env
    environment:
      TUTORBOT_DATA_DIR: /data
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 45s
    cap_drop: [ALL]
    cap_add: [CHOWN, DAC_OVERRIDE, KILL, SETGID, SETUID]  # To hand over the volume, leave root, and pass on a stop.
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
