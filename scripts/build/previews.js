const NAME = 'Farkle Scorekeeper';

// A messaging app reads these without running the page, so they are in English, and they cannot
// tell what follows the # of a link.
const PREVIEWS = {
  join: {
    title: 'Follow our game of Farkle',
    description: 'See the scores and each roll as it happens. There’s nothing to install.',
  },
  shared: {
    title: 'A game of Farkle',
    description: 'Open it to see the scoresheet, or to carry on playing.',
  },
  'event/board': {
    title: 'Follow our Farkle night',
    description: 'Find your table, and see the standings as they change.',
  },
  rules: {
    title: 'How we play Farkle',
    description: 'What each roll scores at our table, and how the game ends.',
  },
};

/** The page, with the title and description that a messaging app shows for a link to it. */
export function withPreview(html, route, appDescription) {
  const { title, description } = PREVIEWS[route] ?? { title: NAME, description: appDescription };
  const tags = Object.entries({ type: 'website', site_name: NAME, title, description }).map(
    ([property, content]) => `<meta property="og:${property}" content="${content}" />`,
  );
  return html.replace('</title>', (end) => end + tags.join(''));
}
