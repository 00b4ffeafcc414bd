/**
 * The command's arguments, with the flags that npm took for its own. PowerShell can swallow the
 * `--` of `npm start -- --host`, and npm then passes them on only through the environment.
 */
export function withNpmFlags(args, { npm_config_host: host, npm_config_port: port }) {
  const flags = host === 'true' ? ['--host'] : [];
  // Of `--port 8080` npm keeps only the flag, and leaves the number as an argument.
  if (port === 'true') flags.push('--port');
  else if (port) flags.push('--port', port);
  return [...flags, ...args];
}
