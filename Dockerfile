FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY machines machines
COPY workers workers
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim AS troupe
WORKDIR /app
COPY package.json LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/troupe && install -d -o node -g node /data
USER node
ENV NODE_ENV=production TROUPE_DATA=/data HOST=0.0.0.0 OPS_PORT=9464
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.OPS_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["troupe"]
CMD ["start"]
