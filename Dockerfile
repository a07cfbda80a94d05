FROM python:3.11-slim AS build
RUN python -m venv /opt/weekly-report
COPY . /source
RUN /opt/weekly-report/bin/pip install --no-cache-dir --constraint /source/constraints.txt '/source[mcp]'

FROM python:3.11-slim
# Git reads repositories, some of them over SSH.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git openssh-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home weekly-report \
    && install --directory --owner 10001 --group 10001 --mode 700 /data /home/weekly-report/.ssh
COPY --from=build /opt/weekly-report /opt/weekly-report
ENV PATH=/opt/weekly-report/bin:$PATH
USER 10001:10001
# The settings, and beside them the SQLite file and the copies of repositories.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["weekly-report"]
CMD ["serve"]
