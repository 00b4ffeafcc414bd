import { LINK_MEGABYTES, type LinkRefusal } from '$lib/formats/links/game-link';
import type { BackupRefusal } from '$lib/formats/read-backup';
import t from '$messages/transfer';
import { flawText } from './formats';
import { byCode } from './messages';

export function linkRefusalText(refusal: LinkRefusal): string {
  if (refusal.code === 'badGame') return t.link.badGame({ flaw: flawText(refusal.flaw) });
  return byCode(t.link, { code: refusal.code, megabytes: LINK_MEGABYTES });
}

export function backupRefusalText(refusal: BackupRefusal): string {
  const reason =
    'flaw' in refusal
      ? t.backup[refusal.code]({ number: refusal.number, flaw: flawText(refusal.flaw) })
      : byCode(t.backup, refusal);
  return t.refused({ reason });
}
