FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/liarsdice \
 && /opt/liarsdice/bin/pip install --no-cache-dir --constraint requirements.txt ".[postgres,metrics]"

FROM python:3.11-slim
RUN useradd --uid 10001 liarsdice && install -d -o liarsdice -m 700 /data
COPY --from=build /opt/liarsdice /opt/liarsdice
ENV PATH=/opt/liarsdice/bin:$PATH
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["liarsdice"]
CMD ["run"]
