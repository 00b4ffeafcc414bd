/** The flags that take a value, and how to tell theirs from another's. */
const VALUES = {
  port: /^\d+$/,
  relay: /^wss?:/,
  'trust-proxy': /^(?!wss?:|\d+$)/,
  'connections-per-address': /^\d+$/,
};

/**
 * The command's arguments, with the flags that npm took for its own. PowerShell can swallow the
 * `--` of `npm start -- --host`, and npm then passes them on only through the environment.
 */
export function withNpmFlags(args, environment) {
  const flags = environment.npm_config_host === 'true' ? ['--host'] : [];
  const loose = [...args];
  for (const [name, pattern] of Object.entries(VALUES)) {
    const value = environment[`npm_config_${name.replaceAll('-', '_')}`];
    if (!value) continue;
    // Of `--port 8080` npm keeps only the flag, and leaves the number as an argument.
    const place = Math.max(
      0,
      loose.findIndex((arg) => pattern.test(arg)),
    );
    flags.push(`--${name}`, ...(value === 'true' ? loose.splice(place, 1) : [value]));
  }
  return [...flags, ...loose];
}
