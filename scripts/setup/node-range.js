const partsOf = (version) => version.split('.').map(Number);

/** Whether a version is in a range of `^` and `>=` parts. It runs before any library is installed. */
export function satisfies(version, range) {
  const [major, minor] = partsOf(version);
  return range.split('||').some((part) => {
    const [, sign, least] = /(\^|>=)([\d.]+)/.exec(part);
    const [leastMajor, leastMinor] = partsOf(least);
    return major === leastMajor ? minor >= leastMinor : sign === '>=' && major > leastMajor;
  });
}
