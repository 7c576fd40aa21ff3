ARG BASE=python:3.13-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The requirements come first, so that a change to the game reuses their layer.
COPY requirements.txt .
RUN python -m venv /opt/hyper2048 && /opt/hyper2048/bin/pip install -r requirements.txt
COPY . .
RUN /opt/hyper2048/bin/pip install --no-deps . && /opt/hyper2048/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/hyper2048 /opt/hyper2048
# A new named volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/hyper2048/bin:$PATH BIND_HOST=0.0.0.0 DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 2048
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s CMD ["python", "-I", "-c", "\
import http.client, os, sys; \
from game.web.settings import read_settings; \
settings = read_settings(os.environ); \
server = http.client.HTTPConnection(settings.bind_host, settings.port, timeout=5); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["hyper2048"]
