import type { ImportReport } from '$lib/storage/library/import';
import { keysOf } from '$lib/util/plain-data';
import { enumerated } from '$lib/words/locale';
import t from '$messages/transfer';

export function reportText(report: ImportReport): string {
  const { games, people, events, ruleSets, renamedRuleSets, damaged } = report;
  const parts = keysOf(t.merge).flatMap((merge) => {
    const count = games.filter((game) => game.merge === merge).length;
    return count > 0 ? [t.merge[merge]({ count })] : [];
  });
  for (const merge of keysOf(t.events)) {
    const count = events.filter((each) => each === merge).length;
    if (count > 0) parts.push(t.events[merge]({ count }));
  }
  if (ruleSets > 0) parts.push(t.ruleSetsAdded({ count: ruleSets }));
  if (renamedRuleSets > 0) parts.push(t.ruleSetsRenamed({ count: renamedRuleSets }));
  if (people.length > 0) parts.push(t.playersUpdated);
  if (damaged > 0) parts.push(t.damagedLeftOut({ count: damaged }));
  return parts.length > 0 ? t.imported({ parts: enumerated(parts) }) : t.nothingNew;
}
