import { backupFiles, gameLines, type Backup } from '$lib/formats/backup';
import { isAppleHomeScreenApp } from '../device/home-screen';

/** Safari reads the address some time after the click. */
const KEEP_MS = 60_000;

/** `needsTap`: the share sheet opens only straight after a tap, and that one has worn off. */
export type Saving = 'saved' | 'cancelled' | 'needsTap' | 'impossible';

export function fileOf(content: Blob, name: string, extension: string): File {
  // Swedish writes dates as 2026-12-31, which sorts well in a list of files.
  const day = new Date().toLocaleDateString('sv');
  return new File([content], `farkle-${name}-${day}.${extension}`, { type: content.type });
}

export function numberedFiles(parts: Blob[], name: string): File[] {
  return parts.map((part, index) =>
    fileOf(part, parts.length > 1 ? `${name}-${index + 1}` : name, 'json'),
  );
}

export function gameFiles({ games = [], ...others }: Partial<Backup>): File[] {
  return numberedFiles(backupFiles([gameLines(games)], others), 'game');
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

async function share(files: File[]): Promise<Saving> {
  try {
    await navigator.share({ files });
    return 'saved';
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'AbortError') return 'cancelled';
    return name === 'NotAllowedError' ? 'needsTap' : 'impossible';
  }
}

/**
 * Files are downloaded, except in an Apple home-screen app, where a download may save nothing.
 * Elsewhere a share sheet that is missing or refuses leads to a download too. `canShare` is no
 * help, since Chromium's says yes to files that its share sheet then refuses.
 */
export async function saveFiles(files: File[], offersShare: boolean): Promise<Saving> {
  if (isAppleHomeScreenApp()) return share(files);
  const shared = offersShare && (await share(files));
  if (shared === 'saved' || shared === 'cancelled') return shared;
  files.forEach(download);
  return 'saved';
}
