# From the project's root: docker build -f deploy/Dockerfile -t hypermines .
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY deploy/prepare.js deploy/
COPY src src
COPY views views
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY static static
COPY migrations migrations
RUN chmod +x dist/src/cli/main.js \
  && ln -s /app/dist/src/cli/main.js /usr/local/bin/hypermines \
  && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 DATABASE_PATH=/data/hypermines.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["hypermines"]
CMD ["serve"]
