import AxeBuilder from '@axe-core/playwright';

/** What axe finds wrong on a page, as the rule and the element. */
export async function axeFindings(page) {
  const { violations } = await new AxeBuilder({ page })
    // The usual mode opens a second page for every check, to gather frames, and the app has none.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
