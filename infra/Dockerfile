# One image for the api, the worker and the site: the packed product, installed as a user would.
FROM node:22-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
ENV NODE_ENV=production ISTAKA_HOST=0.0.0.0 PORT=3000 SCARF_ANALYTICS=false
WORKDIR /opt/istaka
# For `docker compose exec`, which skips the entry point.
ENV PATH=/opt/istaka/node_modules/.bin:$PATH
RUN --mount=from=pack,source=/tmp,target=/packed \
    npm install --ignore-scripts /packed/istaka-*.tgz && npm cache clean --force
# A new volume takes its owner from the folder that it is mounted on.
RUN install --directory --owner=node --group=node --mode=700 /backups
USER node
WORKDIR /home/node
EXPOSE 3000 9464
ENTRYPOINT ["istaka"]
CMD ["api"]
