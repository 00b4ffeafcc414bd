import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { Program } from '../browser/sharing/program';

export const DOMAIN = 'farkle.test';

/** The project's Caddyfile, on loopback and with Caddy's own authority, which no system is told to trust. */
export async function startCaddy(folder, appPort) {
  const [http, https] = [await freePort(), await freePort()];
  const config = join(folder, 'Caddyfile.test');
  writeFileSync(
    config,
    `{
      admin off
      default_bind 127.0.0.1
      http_port ${http}
      https_port ${https}
      local_certs
      skip_install_trust
    }
    import ${resolve('Caddyfile')}`,
  );
  const env = {
    DOMAIN,
    APP: `127.0.0.1:${appPort}`,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  };
  const args = ['run', '--adapter', 'caddyfile', '--config', config];
  const caddy = new Program('caddy', args, /certificate obtained successfully/, { env });
  await caddy.start();

  const authority = readFileSync(join(folder, 'caddy/pki/authorities/local/intermediate.crt'));
  const key = new X509Certificate(authority).publicKey.export({ type: 'spki', format: 'der' });
  return {
    home: `https://${DOMAIN}:${https}/`,
    plainHome: `http://${DOMAIN}:${http}/`,
    /** The flag with which Chromium trusts this authority, and no other that it does not know. */
    trust: `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    stop: () => caddy.kill(),
  };
}
