# Built from the repository's root. EXTRAS="[gpu]" adds torch, which brings its own CUDA libraries.
FROM python:3.12-slim AS build
ARG EXTRAS=""
COPY . /source
RUN python -m venv /opt/lineside && /opt/lineside/bin/pip install --no-cache-dir "/source${EXTRAS}"

FROM python:3.12-slim
# A new volume takes its owner from the image's folder.
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/lineside lineside \
    && install -d -o lineside -g lineside /var/lib/lineside /srv/uploads
COPY --from=build /opt/lineside /opt/lineside
ENV PATH=/opt/lineside/bin:$PATH LINESIDE_HOME=/var/lib/lineside PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /var/lib/lineside
CMD ["lineside", "--help"]
