FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/liarsdice \
 && /opt/liarsdice/bin/pip install --no-cache-dir --constraint requirements.txt ".[postgres,metrics]" \
 && install -m 755 deploy/entrypoint.sh deploy/healthcheck.sh /opt/liarsdice/bin/

FROM python:3.11-slim
# Mount a volume at /data. None is declared here, because Railway refuses an image that does that.
RUN useradd --uid 10001 --user-group liarsdice && install -d -o liarsdice -g liarsdice -m 700 /data
COPY --from=build /opt/liarsdice /opt/liarsdice
# For `liarsdice --version`: docker build --build-arg GIT_REV=$(git rev-parse HEAD) .
ARG GIT_REV=""
ENV PATH=/opt/liarsdice/bin:$PATH GIT_REV=$GIT_REV
# By this the bot knows that its files last only if they are on a volume.
ENV IN_LIARSDICE_IMAGE=1
USER 10001
WORKDIR /data
HEALTHCHECK --interval=2m --timeout=30s --start-period=1m CMD ["healthcheck.sh"]
ENTRYPOINT ["entrypoint.sh"]
CMD ["run"]
