import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';

/** A program that is up once it has printed `ready`, and can be killed and started again. */
export class Program {
  constructor(command, args, ready, { env = {}, cwd = undefined } = {}) {
    Object.assign(this, { command, args, ready, env, cwd });
  }

  async start() {
    const env = {
      ...process.env,
      ...this.env,
      PATH: [process.env.PATH, '/usr/sbin'].join(delimiter),
    };
    const child = spawn(this.command, this.args, { env, cwd: this.cwd });
    this.child = child;
    let output = '';
    await new Promise((resolve, reject) => {
      const read = (text) => {
        output += text;
        if (this.ready.test(output)) resolve();
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', () =>
        reject(
          new Error(`${this.command} is not installed. On Debian: apt-get install ${this.command}`),
        ),
      );
      child.on('exit', () => reject(new Error(`${this.command} stopped:\n${output}`)));
    });
  }

  /** Gives its exit code. */
  async kill(signal = 'SIGKILL') {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
    return this.child?.exitCode;
  }
}
