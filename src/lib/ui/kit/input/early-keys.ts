// Keys can come while the play screen is still loading. They wait here, so that none is lost.

let waiting: KeyboardEvent[] = [];

function hold(event: KeyboardEvent): void {
  if (event.key !== 'Enter') waiting.push(event);
}

export function holdKeys(): void {
  window.addEventListener('keydown', hold);
}

export function releaseKeys(): KeyboardEvent[] {
  window.removeEventListener('keydown', hold);
  const held = waiting;
  waiting = [];
  return held;
}
