import { execFileSync } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import mqtt from 'mqtt';
import { TIMING } from '$lib/sharing/protocol/timing';
import { expect, test } from '../browser/sharing/phones';
import { percentile, report, reportTime } from './report';

const [TABLES, DEVICES, SECONDS] = [500, 5, 10];
/** A little over what a table of five really sends: an update after a tap, and a report with one action. */
const [UPDATE_BYTES, REPORT_BYTES] = [1600, 600];

function stamped(bytes, time) {
  const payload = Buffer.alloc(bytes);
  payload.writeDoubleBE(time);
  return payload;
}

const processFigure = (pid, field) => Number(execFileSync('ps', ['-o', `${field}=`, '-p', pid]));

test(`the built-in broker carries ${TABLES} tables`, async ({ site }) => {
  const connect = () =>
    mqtt.connectAsync(`ws://127.0.0.1:${site.port}/mqtt`, { reconnectPeriod: 0 });
  const idleKb = processFigure(site.pid, 'rss');
  const delays = [];
  const tables = [];
  for (let table = 0; table < TABLES; table++) {
    const devices = await Promise.all(Array.from({ length: DEVICES }, connect));
    const [keeper, ...followers] = devices;
    const [all, inbox] = [`farkle/${table}/all`, `farkle/${table}/0`];
    await Promise.all(
      devices.map((device, number) => device.subscribeAsync([all, `farkle/${table}/${number}`])),
    );
    // Each tap goes the long way: from a follower to the scorekeeper, and from there to everyone.
    keeper.on('message', (topic, payload) => {
      if (topic === inbox && payload.readDoubleBE() > 0)
        keeper.publish(all, stamped(UPDATE_BYTES, payload.readDoubleBE()));
    });
    for (const follower of followers)
      follower.on('message', (_, payload) =>
        delays.push(performance.now() - payload.readDoubleBE()),
      );
    tables.push({ devices, followers, inbox });
  }

  const busyBefore = processFigure(site.pid, 'cputimes');
  const began = performance.now();
  await Promise.all(
    tables.map(async ({ followers, inbox }, table) => {
      for (let second = 0; second < SECONDS; second++) {
        await wait(Math.max(0, began + 1000 * (second + table / TABLES) - performance.now()));
        followers[0].publish(inbox, stamped(REPORT_BYTES, performance.now()));
        // The followers' signs of life.
        for (const [number, follower] of followers.entries())
          if ((second + number) % (TIMING.presence / 1000) === 0)
            follower.publish(inbox, stamped(REPORT_BYTES, 0));
      }
    }),
  );
  await expect.poll(() => delays.length).toBe(TABLES * SECONDS * (DEVICES - 1));
  report('Broker, tap to every follower, median', percentile(delays, 0.5), 'ms');
  report(
    'Broker, share of one core',
    (100 * (processFigure(site.pid, 'cputimes') - busyBefore)) / SECONDS,
    '%',
  );
  report('Broker, memory when idle', idleKb / 1000, 'MB');
  report(
    `Broker, memory with ${TABLES * DEVICES} connections`,
    processFigure(site.pid, 'rss') / 1000,
    'MB',
  );
  for (const device of tables.flatMap(({ devices }) => devices)) device.end(true);
  reportTime('Broker, tap to every follower, 95th percentile', percentile(delays, 0.95), 5);
});
