FROM python:3.11-slim AS build
COPY . /source
WORKDIR /source
# With -b, the lock pins what builds the package too.
RUN pip install -c constraints.txt uv \
 && python -m venv --without-pip /opt/fairmines \
 && uv pip install --python /opt/fairmines --compile-bytecode --link-mode copy \
      -c constraints.txt -b constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/fairmines /opt/fairmines
# A new volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
ENV PATH=/opt/fairmines/bin:$PATH FAIRMINES_SECRET_FILE=/data/secret
EXPOSE 8000
# Not urlopen, which would send this to the HTTP_PROXY that Docker may pass in.
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s \
  CMD ["python", "-c", "from urllib.request import ProxyHandler, build_opener; build_opener(ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["fairmines", "serve", "--host", "::"]
