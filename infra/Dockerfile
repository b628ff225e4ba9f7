# One image for the api, the worker and the site, with the versions that the lockfile names.
FROM node:22-bookworm-slim AS build
WORKDIR /opt/istaka
COPY . .
RUN npm ci --omit=dev --ignore-scripts --no-audit && node scripts/build.js --product
# Without the build's own packages.
RUN npm ci --omit=dev --ignore-scripts --no-audit --include-workspace-root --workspace=@istaka/cli \
  && rm -rf apps/web/.next/cache

FROM node:22-bookworm-slim
ENV NODE_ENV=production ISTAKA_HOST=0.0.0.0 PORT=3000
COPY --from=build /opt/istaka /opt/istaka
# Also for `docker compose exec`, which skips the entry point.
RUN ln -s /opt/istaka/bin/istaka.js /usr/local/bin/istaka
# A new volume takes its owner from the folder that it is mounted on.
RUN install --directory --owner=node --group=node --mode=700 /backups
USER node
WORKDIR /home/node
EXPOSE 3000 9464
ENTRYPOINT ["istaka"]
CMD ["api"]
