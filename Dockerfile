FROM python:3.15-slim

# git lets data/requirements.txt name a repository.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git stockfish \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY . .
# The first start copies these libraries into the volume, with no network.
ENV PIP_NO_CACHE_DIR=1
RUN ./bootstrap.sh --version

ENV TUTORBOT_DATA_DIR=/data TUTORBOT_METRICS=127.0.0.1:9464
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-I", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['TUTORBOT_METRICS'].rpartition(':')[2], timeout=5)"]

# It starts as root only to hand over the volume.
ENTRYPOINT ["/app/bootstrap.sh"]
CMD ["run"]
