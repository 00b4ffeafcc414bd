import { previewOf } from '$lib/reports/changes/preview';
import { factText, subjectText } from '$lib/words/record';
import { value } from './table';

/** The rows of a preview, as they read on screen. */
export const previewed = (game, intent) =>
  value(previewOf(game, intent)).differences.map(
    ({ subject, before, after }) =>
      `${subjectText(subject)}: ${factText(before)} > ${factText(after)}`,
  );
