/**
 * A Svelte preprocessor. SvelteKit hides its route announcer with a style attribute, which the
 * content security policy blocks; as directives, the same styles are set from script instead.
 */
export const announcerStyle = {
  name: 'announcer-style',
  markup({ content, filename }) {
    if (!/\.svelte-kit.generated.root\.svelte$/.test(filename ?? '')) return undefined;
    const code = content.replace(
      /(?<=id="svelte-announcer"[^>]*)style="([^"]*)"/,
      (_attribute, css) => css.replace(/([\w-]+): ([^;]+);?/g, 'style:$1="$2"'),
    );
    if (code === content) throw new Error(`${filename} has no announcer style to rewrite.`);
    return { code };
  },
};
