// What Safari says of itself on each device. An iPad calls itself a Mac.

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';

export const iphone = (version) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) ${WEBKIT} Mobile/15E148`;
export const mac = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/${version} Safari/605.1.15`;

export function asSafari(page, { userAgent, standalone = false, maxTouchPoints = 5 }) {
  return page.addInitScript(
    (facts) => {
      for (const [name, value] of Object.entries(facts))
        Object.defineProperty(navigator, name, { value });
    },
    { userAgent, standalone, maxTouchPoints, vendor: 'Apple Computer, Inc.' },
  );
}

/** Sound that only a tap can start. `window.sleep()` stops it again, and `window.notes` counts what is played. */
export function suspendAudio() {
  let state = 'suspended';
  const waiting = [];
  window.notes = 0;
  window.sleep = () => (state = 'interrupted');
  Object.defineProperty(AudioContext.prototype, 'state', { get: () => state });
  AudioContext.prototype.resume = () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (!['pointerup', 'click', 'keydown'].includes(window.event?.type)) return;
      state = 'running';
      for (const each of waiting.splice(0)) each();
    });
  OscillatorNode.prototype.start = () => (window.notes += Number(state === 'running'));
  OscillatorNode.prototype.stop = () => {};
}
