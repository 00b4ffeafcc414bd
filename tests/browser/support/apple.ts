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
