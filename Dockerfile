FROM node:24.16.0-slim AS build
WORKDIR /source
COPY . .
# The package holds the command, the built app, and the few libraries that the command needs.
# Its files keep the modes that they were cloned with, which may shut out the node user.
RUN npm run build && npm pack --ignore-scripts && tar -xzf farkle-scorekeeper-*.tgz && chmod -R a+rX package

FROM node:24.16.0-slim
WORKDIR /app
COPY --from=build /source/package .
USER node
EXPOSE 4650
HEALTHCHECK --start-period=10s CMD ["node", "--eval", "fetch('http://127.0.0.1:4650/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node is started directly, so that it is the one to get the signal to stop.
ENTRYPOINT ["node", "bin/farkle-scorekeeper.js", "--host"]
